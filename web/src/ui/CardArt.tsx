import { useState } from "preact/hooks";
import { host } from "#host";
import { pictureUrl } from "../api/sets";
import { classes } from "./classes";
import "./card-art.css";

/** The picture that a set's owner uploaded, or our own if there is none or it fails to load. */
export function CardArt(props: {
  kind: string;
  picture?: string | null;
  ours?: string;
  alt?: string;
}) {
  const { kind, picture, ours, alt = "" } = props;
  const [missing, setMissing] = useState<string | null>(null);
  const own = picture?.endsWith(".webp") && picture !== missing ? picture : null;
  const ownUrl = host.useImageUrl(own && pictureUrl(own));
  return (
    <img
      class={classes(kind, ownUrl && "own-art")}
      src={ownUrl ?? ours}
      alt={alt}
      draggable={false}
      onError={() => own && setMissing(own)}
    />
  );
}
