from hexsolve.game.assumed_deal import fitting_hands as fitting_hands
from hexsolve.game.assumed_deal import redealt as redealt
