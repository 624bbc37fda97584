import type { TFunction } from 'i18next';
import type { LucideIcon } from 'lucide-react';
import { type ComponentType, createContext, type ReactNode } from 'react';
import type { EventDetail } from '../../src-main/modules/events/model/vetting.ts';
import type {
  Preview,
  SourceOptions,
  SourceKind,
  SourceRow,
  SourceStatus,
} from '../../src-main/modules/sources/model/source.ts';
import type { Watchlist } from '../../src-main/modules/search/model/search.ts';
import type { StoryFilter, StoryRow } from '../../src-main/modules/stories/model/story.ts';
import { useRequiredContext } from './useRequiredContext.ts';
import type { Count } from './sidebar.tsx';

/** The extension slots of the frame and the screens, with the props that each passes. */
interface SlotProps {
  /** Mounted once, on every screen: for commands, dialogs and notifications. */
  Global: object;
  /** A `Notice` across the top of every screen. */
  Banner: object;
  /** A `SidebarSection`, on every screen. */
  Sidebar: object;
  /** Beside the crawler's status, in the footer of the sidebar. */
  SidebarFooter: object;
  /** Under the form of the first run. */
  SetupFooter: object;
  /** Buttons beside the title of the news list. */
  StoryListActions: { filter: StoryFilter };
  /** A `Notice` above the news list. */
  StoryListNotice: { filter: StoryFilter };
  /** Renders nothing; receives the visible rows. */
  VisibleStories: { stories: StoryRow[] };
  /** A badge or an icon in a row. It is rendered for each row, so it must not send a request per row. */
  StoryBadge: { story: StoryRow };
  /** Commands and their icon buttons in the detail toolbar. `targets` are the checked rows, else the story. */
  StoryActions: { story: StoryRow; targets: StoryRow[] };
  /** A labelled button beside the verdicts in the bottom bar. Mounted only in a narrow viewport. */
  StoryBottomBar: { targets: StoryRow[] };
  /** A `Notice` between a story's headline and its text. */
  StoryNotice: { story: StoryRow };
  /** A `Section` below a story's text. Remounted for each story. */
  StoryPanel: { story: StoryRow };
  /** Commands and their icon buttons, in an event's toolbar. */
  EventActions: { event: EventDetail };
  /** A `Notice` above an event's details. */
  EventNotice: { event: EventDetail };
  /** Icon buttons beside a watchlist's title. */
  WatchlistActions: { watchlist: Watchlist };
  /** Above the table of sources. */
  SourcesNotice: object;
  /** In the activity column of the table of sources. */
  SourceCell: { source: SourceRow };
  /** A `Section` on a source's own page. */
  SourcePanel: { source: SourceStatus };
}

/** Slots that wrap: each renders its `children`, or something else in their place. */
interface Wrappers {
  /** Around the whole app, outside the router and before the settings are known. */
  App?: ComponentType<{ children: ReactNode }>;
  /** Wraps a story's image and summary. Remounted for each story. */
  StoryBody?: ComponentType<{ story: StoryRow; children: ReactNode }>;
}

export interface NavItem {
  to: string;
  label: (t: TFunction) => string;
  icon: LucideIcon;
  /** Such as `g e`. */
  keys?: string;
  /** `work` items are at the top of the sidebar, `manage` items at the bottom. */
  group: 'work' | 'manage';
  order: number;
  useShown?: () => boolean;
  useCount?: () => Count | undefined;
  /** Colours the count. */
  tone?: 'warn' | 'bad';
  /** `SidebarSection`s that are shown while this item is active. */
  Queues?: ComponentType;
}

export interface SettingsTab {
  /** The tab's URL is `/settings?tab=ID`. */
  id: string;
  label: (t: TFunction) => string;
  order: number;
  Content: ComponentType;
  useShown?: () => boolean;
}

/** Body of the request that creates or updates a source, including kind-specific fields. */
export type SourceDraft = SourceOptions & Record<string, unknown>;

export interface SourceFieldsProps {
  /** Given when adding. */
  preview?: Preview | undefined;
  /** Given when editing. */
  source?: SourceStatus | undefined;
  draft: SourceDraft;
  /** Merges into the draft. */
  onChange: (changes: SourceDraft) => void;
}

export interface SourceKindParts {
  /** Replaces the story list in a preview. */
  Preview?: ComponentType<{ preview: Preview; draft: SourceDraft }>;
  Fields?: ComponentType<SourceFieldsProps>;
  /** Disables the submit button while it returns true. */
  isIncomplete?: (draft: SourceDraft, source?: SourceStatus) => boolean;
  /** Stores what the sources API does not, once the source itself is saved. */
  afterSave?: (sourceId: number, draft: SourceDraft) => Promise<unknown>;
}

/** Everything that a feature adds to the renderer. Wrap components that the inbox does not need in `createLazyComponent(…)`. */
export interface Feature {
  /** Paths such as `/publishers/$site`. */
  routes?: Record<string, ComponentType>;
  navItems?: NavItem[];
  settings?: SettingsTab[];
  slots?: { [Name in keyof SlotProps]?: ComponentType<SlotProps[Name]> };
  wrappers?: Wrappers;
  sourceKinds?: Partial<Record<SourceKind, SourceKindParts>>;
}

export const FeaturesContext = createContext<Feature[] | null>(null);

export function useFeatures(): Feature[] {
  return useRequiredContext(FeaturesContext);
}

export function Slot<Name extends keyof SlotProps>(slot: { name: Name; props: SlotProps[Name] }): ReactNode {
  return useFeatures().map(({ slots }, index) => {
    const Part: ComponentType<SlotProps[Name]> | undefined = slots?.[slot.name];
    return Part && <Part key={index} {...slot.props} />;
  });
}

export function WrappedApp({ children }: { children: ReactNode }): ReactNode {
  return useFeatures().reduce(
    (inner, { wrappers: { App } = {} }) => (App ? <App>{inner}</App> : inner),
    children,
  );
}

export function WrappedStoryBody({ story, children }: { story: StoryRow; children: ReactNode }): ReactNode {
  return useFeatures().reduce(
    (inner, { wrappers: { StoryBody } = {} }) =>
      StoryBody ? <StoryBody story={story}>{inner}</StoryBody> : inner,
    children,
  );
}

/**
 * Returns the navigation items or tabs visible to the user, sorted by `order`. The feature list is constant, so the
 * hook order is stable.
 */
export function useVisibleItems<Part extends NavItem | SettingsTab>(
  getItems: (feature: Feature) => Part[] | undefined,
): Part[] {
  return useFeatures()
    .flatMap((feature) => getItems(feature) ?? [])
    .filter(({ useShown: isShown }) => isShown?.() ?? true)
    .sort((a, b) => a.order - b.order);
}
