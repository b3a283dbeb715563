import { useEffect } from "react";
import { create } from "zustand";
import type { Session } from "./session";

/** The replay on screen, if there is one. Its steps may still be arriving. */
export const useOfferedSession = create<Session | undefined>(() => undefined);

const offer = (session?: Session) => useOfferedSession.setState(session, true);

/** Tells Share of a replay that it may embed. */
export function useOffer(session: Session) {
  useEffect(() => offer(session), [session]);
  useEffect(() => () => offer(), []);
}
