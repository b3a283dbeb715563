import { useText } from "../i18n";
import { Button } from "../ui/Button";

/** Opens another site's link in a new tab. Nothing is sent there until it is pressed. */
export function OpenLink({ link, site }: { link: string; site: string }) {
  const text = useText("files");
  return (
    <Button inactive={!link} onClick={() => window.open(link.trim(), "_blank", "noreferrer")}>
      {text.openIn({ site })}
    </Button>
  );
}
