import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { type ReactElement, Suspense } from "react";
import { Route, Switch, useLocation } from "wouter";
import { Loading } from "../controls/states.tsx";
import { CrashGuard } from "./crash-guard.tsx";
import { ROUTES } from "./routes.ts";

const queries = new QueryClient();

export function App(): ReactElement {
  const [address] = useLocation();
  return (
    <QueryClientProvider client={queries}>
      <CrashGuard address={address}>
        <Suspense fallback={<Loading />}>
          <Switch>
            {Object.entries(ROUTES).map(([path, Screen]) => (
              <Route key={path} path={path}>
                <Screen />
              </Route>
            ))}
          </Switch>
        </Suspense>
      </CrashGuard>
    </QueryClientProvider>
  );
}
