// The controls that several panels and dialogs have.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Scoring } from "../../rules/game";
import { type Colour, COLOURS, UPRIGHT } from "../../rules/tiles";
import { Picture } from "../../ui/art";
import { kindName, playerName } from "../../ui/names";
import { phrase } from "../../ui/words";
import { PATTERNS } from "../state/deals";
import type { Box } from "../state/study";

const MOST_OF_A_PATTERN = 200;

interface SelectProps<T> {
  id: string;
  label: string;
  /** What stands before it in place of the label's words. */
  caption?: ComponentChildren;
  value: T;
  options: readonly (readonly [value: T, name: string])[];
  onChange: (value: T) => void;
}

export function Select<T extends string>({ id, label, value, options, ...props }: SelectProps<T>) {
  return (
    <label class="field">
      {props.caption ?? <span>{label}</span>}
      <select
        id={id}
        aria-label={label}
        value={value}
        onChange={(event) => props.onChange(event.currentTarget.value as T)}
      >
        {options.map(([each, name]) => (
          <option key={each} value={each}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

interface FieldProps<T> {
  id: string;
  value: T;
  onChange: (value: T) => void;
}

export function Check({ id, label, value, onChange }: FieldProps<boolean> & { label: string }) {
  return (
    <label class="check">
      <input id={id} type="checkbox" checked={value} onChange={() => onChange(!value)} />
      {label}
    </label>
  );
}

interface CountProps {
  id: string;
  label: string;
  picture: string;
  value: number;
  most: number;
  /** It gives the reason if it refuses the count. */
  onChange: (count: number) => string | void;
}

/** A count is taken as it is typed, so that what is saved is always what is shown. */
export function Count({ id, label, picture, value, most, onChange }: CountProps) {
  const [refused, setRefused] = useState<string>();
  function take(input: HTMLInputElement) {
    input.setCustomValidity("");
    if (input.validity.valid) input.setCustomValidity(onChange(input.valueAsNumber) ?? "");
    setRefused(input.validity.valid ? undefined : input.value);
  }
  return (
    <label class="count" title={label}>
      <Picture name={picture} />
      <input
        id={id}
        type="number"
        inputMode="numeric"
        aria-label={label}
        required
        min={0}
        max={most}
        value={refused ?? value}
        onInput={(event) => take(event.currentTarget)}
        onBlur={(event) => {
          event.currentTarget.setCustomValidity("");
          setRefused(undefined);
        }}
      />
    </label>
  );
}

export function BoxField(props: { id: string; value: Box; onChange: (box: Box) => string | void }) {
  return (
    <div class="field" role="group" aria-label={phrase("Tiles in the box")}>
      <span>{phrase("Tiles in the box")}</span>
      {PATTERNS.map((kind) => (
        <Count
          id={`${props.id}-${kind}`}
          label={kindName(kind)}
          picture={UPRIGHT[kind]}
          value={props.value[kind]}
          most={MOST_OF_A_PATTERN}
          onChange={(count) => props.onChange({ ...props.value, [kind]: count })}
        />
      ))}
    </div>
  );
}

export function ScoringField(props: FieldProps<Scoring>) {
  const options = [
    ["hexagons", phrase("Most hexagons")],
    ["points", phrase("Most points: hexagons plus bonus")],
  ] as const;
  return <Select {...props} label={phrase("Who wins")} options={options} />;
}

/** The players in their order: any two or three of the colours. */
export function PlayersField({ id, value, onChange }: FieldProps<readonly Colour[]>) {
  const longer = (seatings: Colour[][]) =>
    seatings.flatMap((seats) => COLOURS.flatMap((c) => (seats.includes(c) ? [] : [[...seats, c]])));
  const pairs = longer(longer([[]]));
  return (
    <Select
      id={id}
      label={phrase("Players, in order")}
      value={value.join()}
      options={[...pairs, ...longer(pairs)].map((s) => [s.join(), s.map(playerName).join(", ")])}
      onChange={(seats) => onChange(seats.split(",") as Colour[])}
    />
  );
}
