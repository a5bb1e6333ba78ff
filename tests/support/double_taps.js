// Follows each real tap with a second one on the same spot, as a clumsy finger does. It is made in
// the page, where a busy machine cannot stretch the gap unnoticed.
() => {
  const taps = { count: 0, stepper: null, second: null };
  window.taps = taps;
  const GAPS_MS = [120, 160, 200];
  const LATE_MS = 300;

  function tapAt(clientX, clientY) {
    const target = document.elementFromPoint(clientX, clientY);
    const tap = { bubbles: true, cancelable: true, detail: 2, clientX, clientY };
    // A stepper counts both taps on purpose.
    if (!target || taps.stepper?.contains(target)) return;
    target.dispatchEvent(new PointerEvent("pointerdown", tap));
    target.dispatchEvent(new PointerEvent("pointerup", tap));
    target.dispatchEvent(new MouseEvent("click", tap));
  }

  addEventListener(
    "click",
    ({ isTrusted, detail, clientX, clientY, target }) => {
      if (!isTrusted || detail === 0 || taps.second) return;
      const began = performance.now();
      taps.stepper = target.closest("[data-repeats]");
      taps.second = new Promise((resolve) => {
        const second = () => {
          if (performance.now() - began < LATE_MS) {
            sessionStorage.doubled = Number(sessionStorage.doubled ?? 0) + 1;
            tapAt(clientX, clientY);
          }
          taps.second = null;
          resolve();
        };
        setTimeout(second, GAPS_MS[taps.count++ % GAPS_MS.length]);
      });
    },
    true,
  );
};
