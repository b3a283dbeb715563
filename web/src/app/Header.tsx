import { useState } from "react";
import { sizeName } from "../board/geometry";
import { useText } from "../i18n";
import { useKeys } from "../keys/useKeys";
import { ChooserDialog } from "../puzzle/ChooserDialog";
import { openNewPuzzle, useOrder } from "../puzzle/fresh";
import { hashOf, navigate, useRoute } from "../route/route";
import { askForPicture } from "../scan/opening";
import { CameraButton } from "../scan/Scanner";
import { Button } from "../ui/Button";
import { Menu } from "../ui/Menu";
import { useMedia, usePhone } from "../ui/usePhone";
import { AppearanceDialog } from "./Appearance";
import { KeysDialog } from "./KeysDialog";
import { ShareDialog } from "./ShareDialog";
import { useViewLinks } from "./useViewLinks";
import { TABS, type ViewName } from "./views";

const DIALOGS = {
  chooser: ChooserDialog,
  share: ShareDialog,
  settings: AppearanceDialog,
  keys: KeysDialog,
};

export function Header({ view }: { view: ViewName }) {
  const [text, puzzleText] = [useText("app"), useText("puzzle")];
  const [isPhone, isNarrow] = [usePhone(), useMedia("(width < 1240px), (height < 560px)")];
  const hasTabs = useMedia("(width >= 940px) and (height >= 560px)");
  const [dialog, setDialog] = useState<keyof typeof DIALOGS>();
  const scanText = useText("scan");
  const linkTo = useViewLinks();
  const { size, kind, variant, technique } = useOrder();
  const level =
    typeof kind === "number" ? puzzleText.share({ percent: kind }) : puzzleText.levels[kind];
  const order = [
    variant ? puzzleText.variants[variant] : sizeName(size),
    technique ? text.byTechnique : level,
  ].join(" · ");
  const route = useRoute();
  const canShare = Boolean(route.puzzle || route.puzzles);
  useKeys([{ keys: ["?"], label: text.listKeys, run: () => setDialog("keys") }]);

  const opening = (name: keyof typeof DIALOGS) => ({
    label: name === "chooser" ? puzzleText.chooser : text[name],
    onSelect: () => setDialog(name),
  });
  const goingTo = (name: ViewName) => ({
    label: text.views[name],
    onSelect: () => navigate(linkTo(name)),
  });
  const tucked = [
    ...(isPhone ? [opening("chooser")] : []),
    ...(isNarrow ? [goingTo("enter"), ...(canShare ? [opening("share")] : [])] : []),
    ...(isNarrow ? [goingTo("print")] : []),
    { label: scanText.open, onSelect: () => askForPicture("files") },
  ];
  const licences = { label: text.licences, onSelect: () => void open("THIRD-PARTY-NOTICES.txt") };
  const OpenDialog = dialog && DIALOGS[dialog];

  return (
    <header className="header">
      <h1 className="logo">
        <span>why</span>doku
      </h1>
      <nav aria-label={text.viewsLabel}>
        {!hasTabs ? (
          <Menu
            kind="quiet"
            iconAfter="down"
            items={TABS.map((tab) => ({ ...goingTo(tab), checked: tab === view }))}
          >
            <span>{text.views[view]}</span>
          </Menu>
        ) : (
          TABS.map((tab) => (
            <a key={tab} href={hashOf(linkTo(tab))} aria-current={tab === view && "page"}>
              {text.views[tab]}
            </a>
          ))
        )}
      </nav>
      <CameraButton kind={isPhone ? "quiet" : "plain"} />
      {!isNarrow && <Button onClick={goingTo("enter").onSelect}>{text.views.enter}</Button>}
      <div className="header-new">
        {!isPhone && (
          <Button
            iconAfter="down"
            label={text.changeOrder({ order })}
            aria-haspopup="dialog"
            onClick={() => setDialog("chooser")}
          >
            {order}
          </Button>
        )}
        <Button kind={isPhone ? "quiet" : "primary"} label={text.newPuzzle} onClick={openNewPuzzle}>
          {isPhone ? text.newShort : text.newPuzzle}
        </Button>
      </div>
      {!isNarrow && (
        <>
          <Button disabled={!canShare} onClick={() => setDialog("share")}>
            {text.share}
          </Button>
          <Button onClick={goingTo("print").onSelect}>{text.views.print}</Button>
        </>
      )}
      <Menu
        kind={isPhone ? "quiet" : "plain"}
        icon="more"
        label={text.more}
        items={[...tucked, opening("settings"), opening("keys"), licences]}
      />
      {OpenDialog && <OpenDialog onClose={() => setDialog(undefined)} />}
    </header>
  );
}
