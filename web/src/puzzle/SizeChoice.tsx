import { sizeName } from "../board/geometry";
import { SIZES } from "../engine/puzzle";
import { useText } from "../i18n";
import { Choice } from "../ui/Choice";

interface SizeChoiceProps {
  value: number;
  sizes?: readonly number[];
  onChange: (size: number) => void;
}

export function SizeChoice({ sizes = SIZES, ...props }: SizeChoiceProps) {
  return <Choice legend={useText("puzzle").size} options={sizes} labelOf={sizeName} {...props} />;
}
