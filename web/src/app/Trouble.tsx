import { Component, type ReactNode } from "react";
import { RefusedRules } from "../engine/puzzle";
import { messageOf } from "../engine/useAnswer";
import { plain, useText } from "../i18n";
import { BrokenLink, type Fault } from "../puzzle/link";
import { onOwnPath } from "../puzzle/way";
import { type Fields, navigate, useRoute } from "../route/route";
import { Button } from "../ui/Button";

const LONGEST_QUOTE = 40;

function BrokenLinkCard({ fault }: { fault: Fault }) {
  const text = useText("app");
  const { puzzle, rules } = useRoute();
  const canOpen = ["field", "classicOnly", "partlyRead"].includes(fault.kind);
  const isOfRules = fault.kind === "rules" || fault.kind === "classicOnly";
  const title = isOfRules ? text.otherRules : text.brokenLink;
  const quote = (value: string) =>
    value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value;
  return (
    <div className="card trouble" role="alert">
      <h2>{fault.kind === "partlyRead" ? text.mayHaveOtherRules : title}</h2>
      <p>
        {fault.kind === "missing" && text.noPuzzle}
        {fault.kind === "rules" && text.unknownRules}
        {(fault.kind === "classicOnly" || fault.kind === "partlyRead") && text.classicOnly}
        {fault.kind === "length" && text.badLength({ count: fault.cells })}
        {fault.kind === "symbol" &&
          plain(
            text.badSymbol({
              symbol: fault.symbol,
              size: fault.size,
              cell: { size: fault.size, cell: fault.at },
            }),
          )}
        {fault.kind === "field" && text.badField({ field: fault.field, value: quote(fault.value) })}
      </p>
      {!canOpen && puzzle && <code>{puzzle.slice(0, 300)}</code>}
      {canOpen && puzzle && (
        <Button onClick={() => navigate(onOwnPath({ puzzle, rules }))}>{text.openPuzzle}</Button>
      )}
    </div>
  );
}

function RefusedRulesCard({ message }: { message: string }) {
  const text = useText("app");
  return (
    <div className="card trouble" role="alert">
      <h2>{text.otherRules}</h2>
      <p>{text.refusedRules}</p>
      <code>{message}</code>
    </div>
  );
}

function FailureCard({ message }: { message: string }) {
  const text = useText("app");
  return (
    <div className="card trouble" role="alert">
      <h2>{text.failed}</h2>
      <code>{message}</code>
      <Button onClick={() => location.reload()}>{text.reload}</Button>
    </div>
  );
}

interface Caught {
  route: Fields;
  error?: unknown;
}

/** Shows what a view threw, a broken link above all, until the link changes. */
export class Trouble extends Component<{ route: Fields; children: ReactNode }, Caught> {
  override state: Caught = { route: this.props.route };

  static getDerivedStateFromError = (error: unknown) => ({ error });

  static getDerivedStateFromProps = ({ route }: { route: Fields }, state: Caught) =>
    route === state.route ? null : { route, error: undefined };

  override render() {
    const { error } = this.state;
    if (error instanceof BrokenLink) return <BrokenLinkCard fault={error.fault} />;
    if (error instanceof RefusedRules) return <RefusedRulesCard message={error.message} />;
    return error ? <FailureCard message={messageOf(error)} /> : this.props.children;
  }
}
