const COLOURS = ["#d8341c", "#ffd84a", "#fffaf0", "#2f8f4e", "#2f6fc4", "#f08bb0"];
const SCRAPS = 70;

/** Evenly spread numbers from 0 to 1, so that the confetti looks scattered but never changes. */
const scatter = (at: number, step: number) => (at * step) % 1;

/** Falls behind the pieces, and stays lying on the board. */
export function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: SCRAPS }, (_, at) => (
        <i
          key={at}
          style={{
            left: `${scatter(at, 0.7549) * 100}%`,
            top: `${scatter(at, 0.5698) * 100}%`,
            rotate: `${scatter(at, 0.3819)}turn`,
            background: COLOURS[at % COLOURS.length],
            animationDelay: `${scatter(at, 0.4142) * 1.4}s`,
          }}
        />
      ))}
    </div>
  );
}
