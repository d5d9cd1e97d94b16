import type { OperatorClient, Report } from "barbarossa";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ReportCard } from "./report-card";
import { useTask } from "./task";

/** Each report that is shown costs a read of its whole game. */
const PAGE_SIZE = 5;

export function Reports({ operator }: { operator: OperatorClient }): JSX.Element {
  const { isBusy, alert, run } = useTask();
  const [reports, setReports] = useState<Report[]>();
  const [wantedPage, setPage] = useState(0);
  const load = async (): Promise<void> => setReports((await operator.listReports()).items);
  useEffect(() => void run(load), []);

  const pages = Math.max(1, Math.ceil((reports?.length ?? 0) / PAGE_SIZE));
  const page = Math.min(wantedPage, pages - 1);
  return (
    <section class="stack">
      <h2>Reports{reports && ` (${reports.length})`}</h2>
      <div class="row">
        <button type="button" disabled={isBusy} onClick={() => run(load)}>
          Refresh
        </button>
        {pages > 1 && (
          <>
            <button type="button" disabled={page === 0} onClick={() => setPage(page - 1)}>
              Newer
            </button>
            <button type="button" disabled={page === pages - 1} onClick={() => setPage(page + 1)}>
              Older
            </button>
            <span role="status">
              Page {page + 1} of {pages}
            </span>
          </>
        )}
      </div>
      {alert}
      {reports?.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map((report) => (
        <ReportCard key={report.id} operator={operator} report={report} onChange={load} />
      ))}
    </section>
  );
}
