const pictures = import.meta.glob<string>("./art/*.svg", { eager: true, import: "default" });

export function Picture({ tile }: { tile: string | null }) {
  const src = pictures[`./art/${tile}.svg`] ?? pictures["./art/unknown.svg"];
  return <img class="portrait" src={src} alt="" draggable={false} />;
}
