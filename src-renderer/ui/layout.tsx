import { ChevronLeft, ListChecks } from 'lucide-react';
import { type ReactNode, type Ref, use, useEffect, useId } from 'react';
import { Link } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { CommandButton, IconButton } from './Button.tsx';
import type { Command } from './commands/command.ts';
import { useCommands } from './commands/registry.ts';
import { focusPane, takeIdleFocus } from './navigation.ts';
import { type SinglePane, SinglePaneContext } from './single-pane.ts';
import './layout.css';

function useWindowTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Copytaster`;
  }, [title]);
}

interface PageProps {
  title: string;
  /** One sentence on what the screen is for. */
  intro?: ReactNode;
  back?: { to: string; label: string };
  actions?: ReactNode;
  /** `narrow` for forms and prose. */
  width?: 'narrow' | 'wide';
  children: ReactNode;
}

/** A screen that scrolls as a whole. */
export function Page({ title, intro, back, actions, width = 'wide', children }: PageProps): ReactNode {
  useWindowTitle(title);
  return (
    <div className="page" data-pane="main" tabIndex={0} ref={takeIdleFocus}>
      <div className="page-column" data-width={width}>
        <header className="page-header">
          {back && (
            <Link href={back.to} className="page-back kicker">
              <ChevronLeft aria-hidden />
              {back.label}
            </Link>
          )}
          <div className="page-title">
            <h1 className="headline">{title}</h1>
            {actions && <div className="cluster">{actions}</div>}
          </div>
          {intro && <p className="page-intro">{intro}</p>}
        </header>
        {children}
      </div>
    </div>
  );
}

interface SectionProps {
  title: string;
  hint?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

/** A titled part of a page, or a panel under a story. */
export function Section({ title, hint, actions, children }: SectionProps): ReactNode {
  const id = useId();
  return (
    <section className="section" aria-labelledby={id}>
      <div className="section-header">
        <h2 id={id} className="kicker">
          {title}
        </h2>
        {actions && <div className="cluster">{actions}</div>}
      </div>
      {hint && <p className="section-hint soft">{hint}</p>}
      {children}
    </section>
  );
}

/** A list of labels and values. Entries with an empty value are omitted. */
export function DescriptionList({ entries }: { entries: [label: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className="description-list">
      {entries
        .filter(([, value]) => Boolean(value) || value === 0)
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

interface PanesProps {
  /** The result of `useSinglePane`. */
  singlePane: SinglePane | null;
  wideList?: boolean;
  children: ReactNode;
}

/** A `ListPane` and a `DetailPane`: side by side, or one at a time in a narrow viewport. */
export function Panes({ singlePane, wideList, children }: PanesProps): ReactNode {
  const visiblePane = singlePane?.visiblePane;
  useEffect(() => {
    const hiddenPane = visiblePane === 'list' ? '.detail-pane' : '.list-pane';
    const focused = document.activeElement;
    if (visiblePane && (focused === document.body || focused?.closest(hiddenPane)))
      focusPane(visiblePane === 'list' ? 'main' : 'detail');
  }, [visiblePane]);
  return (
    <div className="panes" data-wide-list={wideList || undefined} data-visible-pane={visiblePane}>
      <SinglePaneContext value={singlePane}>{children}</SinglePaneContext>
    </div>
  );
}

interface ListPaneProps {
  title: string;
  actions?: ReactNode;
  /** Under the title: a search field, filters, a chart. */
  filters?: ReactNode;
  children: ReactNode;
}

export function ListPane({ title, actions, filters, children }: ListPaneProps): ReactNode {
  const { t } = useTranslation();
  const singlePane = use(SinglePaneContext);
  useWindowTitle(title);
  return (
    <section className="pane list-pane" aria-label={title}>
      <div className="pane-bar">
        <h1 className="truncate">{title}</h1>
        {actions}
        {singlePane?.hasRows && (
          <IconButton
            icon={ListChecks}
            label={t('app.selectRows')}
            aria-pressed={singlePane.isSelecting}
            onPress={singlePane.toggleSelecting}
          />
        )}
      </div>
      {filters && <div className="pane-filters">{filters}</div>}
      {children}
    </section>
  );
}

function BackButton({ singlePane: { visiblePane, closeDetail } }: { singlePane: SinglePane }): ReactNode {
  const { t } = useTranslation();
  const command: Command = {
    id: 'app.closeDetail',
    label: t('common.back'),
    group: 'general',
    icon: ChevronLeft,
    keys: ['Escape'],
    keyOnly: true,
    run: closeDetail,
  };
  useCommands(visiblePane === 'detail' ? [command] : []);
  return <CommandButton command={command} iconOnly />;
}

interface DetailPaneProps {
  label: string;
  /** Buttons at the start of the toolbar; in a narrow viewport, in a bar at the bottom. */
  mainActions?: ReactNode;
  /** Icon buttons at the end of the toolbar. */
  toolbar?: ReactNode;
  /** The element that scrolls. */
  scrollRef?: Ref<HTMLDivElement>;
  children: ReactNode;
}

export function DetailPane({ label, mainActions, toolbar, scrollRef, children }: DetailPaneProps): ReactNode {
  const singlePane = use(SinglePaneContext);
  return (
    <section className="pane detail-pane" aria-label={label}>
      <div className="pane-bar">
        {singlePane ? (
          <>
            <BackButton singlePane={singlePane} />
            <h1 className="visually-hidden">{label}</h1>
          </>
        ) : (
          mainActions
        )}
        <Spacer />
        {toolbar}
      </div>
      <div className="detail-scroll" data-pane="detail" tabIndex={0} ref={scrollRef}>
        {children}
      </div>
      {singlePane && mainActions && <div className="bottom-bar">{mainActions}</div>}
    </section>
  );
}

/** In a bar, pushes what follows to the far end. */
export function Spacer(): ReactNode {
  return <span className="spacer" />;
}
