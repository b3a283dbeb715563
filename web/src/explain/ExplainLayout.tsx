import { type ReactNode, useState } from "react";
import { useText } from "../i18n";
import { NextButton, PreviousButton, Transport } from "../replay/Transport";
import type { OnPoint } from "../step/Prose";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { usePhone, useShort } from "../ui/usePhone";
import { Card } from "./Card";
import { PathMenu, PathPanel, SolverMenu } from "./PathPanel";
import type { Session } from "./session";
import { useQuestion } from "./Why";
import "./layout.css";

interface LayoutProps {
  session: Session;
  facts: ReactNode;
  board: ReactNode;
  /** What can be done at this step. */
  actions: ReactNode;
  scrubber: ReactNode;
  onPoint: OnPoint;
}

function WideLayout({ session, facts, board, actions, scrubber, onPoint }: LayoutProps) {
  const text = useText("explain");
  return (
    <div className="explain-wide">
      <div className="explain-board">
        {facts}
        {board}
      </div>
      <div className="explain-controls">
        <Transport replay={session.replay} />
        {scrubber}
      </div>
      <div className="explain-side">
        <Card session={session} onPoint={onPoint}>
          {actions}
        </Card>
        <div className="path-head">
          <h3>{useQuestion(session) ?? text.pathShort}</h3>
          <PathMenu session={session} />
          <SolverMenu session={session} />
        </div>
        <PathPanel session={session} />
        <p className="note why-hint">{text.whyHint}</p>
      </div>
    </div>
  );
}

/** On a short screen, the actions join Next in one bar, and the scrubber joins the path. */
function PhoneLayout({ session, facts, board, actions, scrubber, onPoint }: LayoutProps) {
  const [text, replayText, isShort] = [useText("explain"), useText("replay"), useShort()];
  const { replay } = session;
  const [isPathOpen, setPathOpen] = useState(false);
  const closePath = () => setPathOpen(false);
  return (
    <div className="screen explain-phone" data-telling={replay.at > 0}>
      <div className="screen-facts">{facts}</div>
      <div className="stage">{board}</div>
      <div className="screen-side">
        <Card session={session} onPoint={onPoint}>
          {isShort ? undefined : actions}
        </Card>
        {!isShort && scrubber}
        <div className="thumb-bar">
          <PreviousButton replay={replay} />
          {replay.isPlaying ? (
            <Button
              className="opener"
              icon="pause"
              label={replayText.autoplay}
              aria-pressed
              onClick={replay.togglePlay}
            />
          ) : (
            <Button className="opener" aria-haspopup="dialog" onClick={() => setPathOpen(true)}>
              {text.pathShort}
            </Button>
          )}
          {isShort && actions}
          <NextButton replay={replay} />
        </div>
      </div>
      {isPathOpen && (
        <Dialog title={text.path} onClose={closePath}>
          {isShort && scrubber}
          <Transport replay={replay} jumpsOnly onPlay={closePath} />
          <div className="path-head">
            <PathMenu session={session} />
            <SolverMenu session={session} />
          </div>
          <PathPanel session={session} onPick={closePath} />
        </Dialog>
      )}
    </div>
  );
}

/** A phone, upright or on its side, has no room for the path beside the board. */
export function ExplainLayout(props: LayoutProps) {
  return usePhone() ? <PhoneLayout {...props} /> : <WideLayout {...props} />;
}
