const icons = import.meta.glob<string>("./icons/*.svg", { eager: true, import: "default" });

export function Icon({ name }: { name: string }) {
  const mask = `url("${icons[`./icons/${name}.svg`]}")`;
  return <span class="icon" style={{ WebkitMaskImage: mask, maskImage: mask }} />;
}
