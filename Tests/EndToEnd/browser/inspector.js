// Measures a page: what sticks out or is cut off, which words break, and which kinds of element it has.
(width) => {
  const shown = [...document.body.querySelectorAll("*:not(svg *)")].filter((element) =>
    element.checkVisibility(),
  );

  const scrolls = (element) =>
    element !== null && (isScroller(element) || scrolls(element.parentElement));
  const isScroller = (element) => getComputedStyle(element).overflowX === "auto";
  const isForScreenReaders = (element) => element.clientWidth <= 1;

  function isCutOff(control) {
    if (isForScreenReaders(control)) return false;
    const box = control.getBoundingClientRect();
    const isOffScreen = (box.left < -1 || box.right > width + 1) && !scrolls(control);
    return isOffScreen || control.scrollWidth > control.clientWidth + 1;
  }

  function brokenWordsIn(text) {
    const range = document.createRange();
    const broken = [];
    for (const word of text.data.matchAll(/\p{L}{4,}/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (range.getClientRects().length > 1) broken.push(word[0]);
    }
    return broken;
  }

  const controls = shown.filter((element) =>
    element.matches("button, .button, .badge, nav a, summary, label"),
  );
  const overflows = controls
    .filter(isCutOff)
    .map((control) => `cuts off ${control.textContent.trim()}`);
  if (document.documentElement.scrollWidth > width) overflows.push("is too wide");

  const prose = shown.filter(
    (element) => !isForScreenReaders(element.closest(":not(span, a, strong, small, em)")),
  );
  const texts = prose.flatMap((element) =>
    [...element.childNodes].filter((node) => node instanceof Text),
  );
  const colour = getComputedStyle(document.body).getPropertyValue("--accent");
  return {
    overflows,
    brokenWords: [...new Set(texts.flatMap(brokenWordsIn))],
    parts: [
      ...new Set(
        shown.map((element) => `${colour} ${element.tagName} ${element.getAttribute("class")}`),
      ),
    ],
  };
};
