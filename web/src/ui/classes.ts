export const classes = (...names: unknown[]) => names.filter(Boolean).join(" ");
