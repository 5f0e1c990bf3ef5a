export { Button, CrossButton } from "./button";
export { Check, Segmented } from "./choices";
export { CopyButton } from "./copy";
export { Dialog } from "./dialog";
export { Dice } from "./die";
export { inReadingOrder } from "./direction";
export { NumberField, type Option, Select, TextField } from "./fields";

export { Card, Disclosure, Notice } from "./panels";
export { type Kind, KindBadge, RuleLink, RuleLinks } from "./rules";
export { saveFile } from "./save-file";
export { useShowing } from "./showing";
export { toast } from "./toast";
