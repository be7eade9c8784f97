import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { type ReactElement, Suspense } from "react";
import { Route, Switch, useLocation } from "wouter";
import { isPassing, RETRIES } from "../connection/problems.ts";
import { GamesContext } from "../screens/manifest/games.ts";
import { LoadingScreen } from "../ui/controls/states.tsx";
import { CrashGuard } from "./crash-guard.tsx";
import { GAMES } from "./games.ts";
import { ROUTES } from "./routes.ts";

// A server on the same machine or LAN is still there when the browser believes that it is offline.
const queries = new QueryClient({
  defaultOptions: {
    queries: { networkMode: "always", retry: (failures, error) => isPassing(error) && failures < RETRIES },
    mutations: { networkMode: "always" },
  },
});

export function App(): ReactElement {
  const [address] = useLocation();
  return (
    <QueryClientProvider client={queries}>
      <GamesContext value={GAMES}>
        <CrashGuard address={address}>
          <Suspense fallback={<LoadingScreen />}>
            <Switch>
              {Object.entries(ROUTES).map(([path, Screen]) => (
                <Route key={path} path={path}>
                  <Screen />
                </Route>
              ))}
            </Switch>
          </Suspense>
        </CrashGuard>
      </GamesContext>
    </QueryClientProvider>
  );
}
