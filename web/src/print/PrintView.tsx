import { type CSSProperties, useState } from "react";
import { useText } from "../i18n";
import { amendRoute, type Fields, navigate, useRoute } from "../route/route";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Progress } from "../ui/Progress";
import { Switch } from "../ui/Switch";
import { BatchForm } from "./BatchForm";
import { readBatch, recipeFields } from "./batch";
import type { Listed } from "./calls";
import { LayoutFields } from "./LayoutFields";
import { ListForm } from "./ListForm";
import { LONGEST_TITLE, layoutFields, PAPERS } from "./layout";
import { PageStyle } from "./PageStyle";
import { Pages } from "./Pages";
import { pack } from "./packing";
import { Status } from "./Status";
import { useBook } from "./useBook";
import { useLayout } from "./useLayout";
import { usePress } from "./usePress";
import "./print.css";

const SOURCES = ["new", "own"] as const;

export default function PrintView() {
  const [text, route] = [useText("print"), useRoute()];
  const [layout, changeLayout] = useLayout();
  const batch = readBatch(route);
  const isOwn = !batch && (route.puzzles ?? route.list) !== undefined;
  const title = route.title?.slice(0, LONGEST_TITLE) ?? "";
  const book = useBook(layout.hasWorking);
  const { isGraded } = book;
  const press = usePress();

  // The form follows the link, so that Back shows what made the pages in sight.
  const origin = JSON.stringify([batch, isOwn]);
  const [picked, pick] = useState<{ origin: string; source: (typeof SOURCES)[number] }>();
  const source = picked?.origin === origin ? picked.source : isOwn ? "own" : "new";
  const use = (puzzles: Fields) =>
    navigate({ view: "print", ...puzzles, title: route.title, ...layoutFields(layout) });
  const takeList = async (list: Listed[]) => {
    const puzzles = await pack(list);
    if (!puzzles) throw new Error(text.tooLong);
    const order = route.list === "graded" ? "graded" : route.order;
    use({ order: isOwn ? order : undefined, puzzles });
  };

  const count = book.exercises.length;
  const [width, height, margin] = PAPERS[layout.paper];
  const paper = { "--paper-width": width, "--paper-height": height, "--margin": margin };
  return (
    <div className="print">
      <PageStyle layout={layout} title={title} />
      <div className="print-controls">
        {book.loss && (
          <p className="card" role="alert">
            {text[book.loss]}
          </p>
        )}
        <div className="card">
          <h2>{text.title}</h2>
          <Choice
            legend={text.source}
            options={SOURCES}
            value={source}
            labelOf={(it) => text.sources[it]}
            onChange={(it) => pick({ origin, source: it })}
          />
          {source === "new" ? (
            <BatchForm
              key={origin}
              batch={batch}
              isNext={book.total === 0}
              onMake={(made) => use(recipeFields(made))}
            />
          ) : (
            <ListForm offersLast={!isOwn || Boolean(book.loss)} onTake={takeList} />
          )}
          {source === "own" && isOwn && !book.loss && (
            <Switch
              checked={isGraded}
              onChange={(isOn) => amendRoute({ order: isOn ? "rising" : undefined })}
            >
              {text.easiestFirst}
            </Switch>
          )}
        </div>
        <div className="card">
          <LayoutFields layout={layout} title={title} onChange={changeLayout} />
          <div className="print-status" role="status">
            {press.isDrawing ? (
              <Progress onCancel={press.cancel}>{text.layingOut}</Progress>
            ) : (
              <Status book={book} onKeep={takeList} />
            )}
          </div>
          <Button
            kind="primary"
            inactive={count === 0 || Boolean(book.progress) || press.isDrawing}
            onClick={press.print}
          >
            {text.print}
          </Button>
        </div>
      </div>
      <section className="print-pages" aria-label={text.preview} style={paper as CSSProperties}>
        <Pages
          exercises={book.exercises}
          workings={book.workings}
          variant={batch?.variant}
          {...{ layout, title, isGraded }}
        />
      </section>
    </div>
  );
}
