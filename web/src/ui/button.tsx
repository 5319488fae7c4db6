import type { ComponentChildren } from "preact";

const ICONS = {
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  "turn-right": "M19.5 14a7.8 7.8 0 1 1-.8-5.8M20 3v6h-6",
  "turn-left": "M4.5 14a7.8 7.8 0 1 0 .8-5.8M4 3v6h6",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h4",
  erase: "M9 5h12v14H9l-7-7zM12 9.5l5 5m0-5l-5 5",
  hint: "M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8zM10 21h4",
  save: "M12 4v11m-5-5l5 5 5-5M5 20h14",
  plus: "M5 12h14M12 5v14",
  minus: "M5 12h14",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6L6 18",
  help: "M8 8.5a4 4 0 1 1 6.2 3.3c-1.4 1-2.2 1.6-2.2 3.2M12 19.5v.1",
  check: "M4.5 12.5l5 5 10-11",
  play: "M7 4.5v15l12-7.5z",
  list: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  person: "M8 7.5a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4.5 20.5a7.5 6 0 0 1 15 0",
  share: "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  open: "M3 19V5h6l2 3h10v11z",
};

/** One of the icons above, or the outline of another in a box of 24 by 24. */
export type IconName = keyof typeof ICONS | { path: string };

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={typeof name === "string" ? ICONS[name] : name.path} />
    </svg>
  );
}

interface ButtonProps {
  onPress: () => void;
  icon?: IconName;
  /** What a button without words is called. */
  label?: string;
  /** Its shortcuts, with spaces between them, such as "Z Control+Z". */
  keys?: string;
  enabled?: boolean;
  primary?: boolean;
  class?: string;
  id?: string;
  children?: ComponentChildren;
}

/** A button that is not `enabled` does nothing, but unlike a disabled one it keeps the focus. */
export function Button({ enabled = true, ...props }: ButtonProps) {
  return (
    <button
      type="button"
      id={props.id}
      class={[props.class, props.primary && "primary"].filter(Boolean).join(" ")}
      title={props.label}
      aria-label={props.label}
      aria-keyshortcuts={props.keys}
      aria-disabled={!enabled}
      onClick={() => enabled && props.onPress()}
    >
      {props.icon && <Icon name={props.icon} />}
      {props.children}
    </button>
  );
}
