// Checks the screen for faults that axe does not look for, and returns a line for each.
({ language, furigana, names }) => {
  const faults = [];
  const root = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const shown = [...root.querySelectorAll("*")].filter((element) => element.checkVisibility());
  const called = (element) => element.outerHTML.slice(0, 90);

  for (const element of [document.documentElement, root, ...shown]) {
    const scrolls =
      element.matches("html") || /auto|scroll/.test(getComputedStyle(element).overflowX);
    if (scrolls && element.scrollWidth > element.clientWidth)
      faults.push(`scrolls sideways: ${called(element)}`);
  }
  const controls = ":is(button, a, select, input, summary):not([inert] *)";
  for (const control of shown.filter((each) => each.matches(controls))) {
    const { width, height, left, right } = (
      control.closest("label") ?? control
    ).getBoundingClientRect();
    if (Math.min(width, height) < 43.99) faults.push(`${width} x ${height} px: ${called(control)}`);
    if (left < 0 || right > innerWidth) faults.push(`off the screen: ${called(control)}`);
    if (control.matches(":disabled, [aria-disabled]") && !control.title)
      faults.push(`no reason: ${called(control)}`);
  }

  for (const element of shown.filter((each) => !each.closest(".link, .rules, .unseen-text"))) {
    for (const node of [...element.childNodes].filter(
      ({ nodeType }) => nodeType === Node.TEXT_NODE,
    )) {
      for (const word of node.data.matchAll(/[A-Za-z]{2,}/g)) {
        const range = new Range();
        range.setStart(node, word.index);
        range.setEnd(node, word.index + word[0].length);
        if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1)
          faults.push(`broken word: ${word}`);
      }
    }
  }

  const texts = shown.flatMap((element) => {
    if (element.closest("rt, .link, .code, .rules, [lang]:not(html)")) return [];
    const own = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    const labels = ["aria-label", "alt", "title", "placeholder"].map(
      (name) => element.getAttribute(name) ?? "",
    );
    const withoutNames = (text) => names.reduce((rest, name) => rest.replaceAll(name, ""), text);
    return [
      ...own.map((node) => ({ text: withoutNames(node.data), bare: !element.closest("ruby") })),
      ...labels.map((label) => ({ text: withoutNames(label), bare: false })),
    ];
  });
  const foreign = language === "ja" ? /[a-z]{3}/ : /[ぁ-ヶ一-鿿]/;
  for (const { text, bare } of texts) {
    if (foreign.test(text.replace(/kemonoke( serve --lan)?/, "")))
      faults.push(`not translated: ${text}`);
    if (furigana && bare && /[一-鿿]/.test(text)) faults.push(`no furigana: ${text}`);
  }
  return faults;
};
