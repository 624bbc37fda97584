import { type ReactNode, useRef } from 'react';
import { Tab, TabList, TabPanel, Tabs as AriaTabs } from 'react-aria-components';
import { Select } from './fields.tsx';
import { useDiscardGuard } from './unsaved-text.ts';
import { useIsNarrow } from './useIsNarrow.ts';
import './Tabs.css';

/** In a narrow viewport, more tabs than this are shown as a `Select`. */
const MAX_NARROW_TABS = 5;

interface TabsProps {
  label: string;
  tabs: { id: string; label: string; content: ReactNode }[];
  value?: string | undefined;
  onChange?: (id: string) => void;
}

export function Tabs({ label, tabs, value, onChange }: TabsProps): ReactNode {
  const guardDiscard = useDiscardGuard();
  const root = useRef<HTMLDivElement>(null);
  const selectTab = (id: string): unknown => id !== value && guardDiscard(root.current, () => onChange?.(id));
  const isNarrow = useIsNarrow();
  const selectedTab = tabs.find(({ id }) => id === value);
  if (isNarrow && selectedTab && tabs.length > MAX_NARROW_TABS) {
    return (
      <div ref={root} className="stack">
        <Select label={label} hideLabel options={tabs} value={selectedTab.id} onChange={selectTab} />
        <div key={selectedTab.id} className="tab-panel">
          {selectedTab.content}
        </div>
      </div>
    );
  }
  return (
    <AriaTabs
      ref={root}
      className="stack"
      selectedKey={value}
      onSelectionChange={(key) => selectTab(String(key))}
    >
      <TabList aria-label={label} className="tab-list">
        {tabs.map((tab) => (
          <Tab key={tab.id} id={tab.id} className="tab">
            {tab.label}
          </Tab>
        ))}
      </TabList>
      {tabs.map(({ id, content }) => (
        <TabPanel key={id} id={id} className="tab-panel">
          {content}
        </TabPanel>
      ))}
    </AriaTabs>
  );
}
