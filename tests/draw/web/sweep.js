// Go through every puzzle of a page, and list whatever is clipped, covered, too small or restless.
async () => {
  const find = (query) => document.querySelector(query);
  const all = (query) => [...document.querySelectorAll(query)];
  const box = (element) => element.getBoundingClientRect();
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const click = async (element) => element.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  const usable = (query) => find(query)?.getAttribute("aria-disabled") === "false";
  const faults = new Set();
  const fault = (text) => faults.add(`${find("#number").textContent}: ${text}`);
  const name = (element) => element.id || element.className || element.textContent;

  function isInView(element) {
    const { left, top, right, bottom } = box(element);
    const hits = [0.25, 0.75].map((share) =>
      document.elementFromPoint(left + share * (right - left), top + share * (bottom - top)),
    );
    const isWithin = top >= 0 && left >= 0 && bottom <= innerHeight + 1 && right <= innerWidth + 1;
    return isWithin && hits.every((hit) => element.contains(hit));
  }

  function look() {
    const needed = "header button, .tools button, #pager button, #task, #goal p, .player, #message";
    for (const part of all(needed).filter((each) => each.getClientRects().length)) {
      if (!isInView(part)) fault(`${name(part)} is out of view`);
      if (part.scrollWidth > part.clientWidth + 1 && part.id !== "hint") fault(`${name(part)} spills`);
      if (parseFloat(getComputedStyle(part).fontSize) < 12) fault(`${name(part)} has small type`);
      const { width, height } = box(part);
      if (part.matches("button") && Math.min(width, height) < 30) fault(`${name(part)} is small`);
    }
    // Only on the shortest screens may long words have to be scrolled.
    const message = find("#message");
    if (innerHeight > 600 && message.scrollHeight > message.clientHeight + 2) {
      fault(`clipped: ${message.textContent}`);
    }
    const least = find(".speech.hint") ? 0.2 : 0.3;
    const { width, height } = box(find("#view"));
    if (height < least * innerHeight || width < 200) fault(`the table is ${width} x ${height}`);
    if (document.documentElement.scrollHeight > innerHeight) fault("the page scrolls");
  }

  const place = () => JSON.stringify(box(find("[data-cell]")));
  while (usable("#previous")) await click(find("#previous"));
  do {
    await click(find("#restart"));
    await frame();
    for (const cell of all("[data-cell]").filter((_, n) => n % 17 === 0)) {
      const start = place();
      await click(cell);
      await frame();
      look();
      if (place() !== start && !find(".reply")) fault("the table moved");
    }
    await click(find("#restart"));
    for (let stage = 1; stage <= 3; stage++) {
      await click(find("#hint"));
      await frame();
      do look();
      while (usable("#step-on") && (await click(find("#step-on"))));
    }
    const ringed = find('[data-cell][tabindex="0"]');
    if (!isInView(ringed)) fault("the ringed cell is out of view");
    if (box(ringed).width < 25) fault("the ringed cell is small");
    await click(ringed);
    look();
  } while (usable("#next") && (await click(find("#next"))));
  return [...faults];
}
