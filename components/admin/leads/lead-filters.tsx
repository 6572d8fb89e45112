import { useMessages } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { NativeSelect } from '@/components/ui/input';
import { useAddressState } from '@/lib/client/address-state';
import { SearchFilter, StatusFilter } from '../list-filters';
import { useKnownTags } from './known-tags';
import { useListState } from './use-list-state';

function TagFilter({ value }: { value?: string }): ReactElement {
  const text = useMessages().leads;
  const [, setAddress] = useAddressState();
  const [isWanted, setWanted] = useState(false);
  const tags = useKnownTags(isWanted);
  return (
    <NativeSelect
      aria-label={text.tagFilter}
      value={value ?? ''}
      onPointerEnter={() => setWanted(true)}
      onFocus={() => setWanted(true)}
      onChange={(event) => setAddress({ tag: event.target.value, page: null })}
      className="sm:w-48"
    >
      <option value="">{text.allTags}</option>
      {[...new Set([...tags, ...(value ? [value] : [])])].map((tag) => (
        <option key={tag}>{tag}</option>
      ))}
    </NativeSelect>
  );
}

/** Where there are no column headers to press. */
function SortSelect({ className }: { className?: string }): ReactElement {
  const text = useMessages().leads.sort;
  const [, setAddress] = useAddressState();
  const { sort } = useListState();
  const offered = ['createdAt', 'name', 'nextActionDate'] as const;
  return (
    <NativeSelect
      aria-label={text.label}
      value={sort}
      onChange={({ target }) =>
        setAddress({ sort: target.value === 'createdAt' ? null : target.value, order: null, page: null })
      }
      className={className}
    >
      {offered.map((name) => (
        <option key={name} value={name}>
          {text[name]}
        </option>
      ))}
      {!offered.some((name) => name === sort) && <option value={sort}>{text.other}</option>}
    </NativeSelect>
  );
}

export function LeadFilters({ isPipeline, children }: { isPipeline: boolean; children: ReactElement }): ReactElement {
  const text = useMessages().leads;
  const { status, tag } = useListState().criteria;
  return (
    <div className="mb-4 grid grid-cols-2 gap-2 max-sm:*:first:col-span-2 sm:flex sm:flex-wrap max-sm:[&_select]:pr-7 max-sm:[&_select]:pl-2.5 max-sm:[&_select]:text-[13px]">
      <SearchFilter label={text.search} />
      {!isPipeline && <StatusFilter value={status} labels={text.statuses} />}
      <TagFilter value={tag} />
      <SortSelect className={isPipeline ? 'sm:w-48' : 'md:hidden'} />
      <div className="grid sm:ml-auto">{children}</div>
    </div>
  );
}
