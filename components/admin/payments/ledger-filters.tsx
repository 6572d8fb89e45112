import { useMessages } from 'next-intl';
import type { ReactElement, ReactNode } from 'react';
import { Input, NativeSelect } from '@/components/ui/input';
import { useAddressState } from '@/lib/client/address-state';
import { isDay } from '@/lib/common/days';
import { LEDGER_GROUPS, type LedgerGroup } from '@/lib/domain/ledger/rules';
import { PAYMENT_METHODS, type PaymentMethod } from '@/lib/domain/payments/rules';
import { ExportButton } from '../export-button';
import { SearchFilter } from '../list-filters';
import { Options } from '../place-options';
import { usePackages } from './client-fields';

type Criteria = Partial<Record<'search' | 'packageKey' | 'startDate' | 'endDate' | 'tests', string>> & {
  group?: LedgerGroup;
  method?: PaymentMethod;
};

export const LEDGER_PARAMS = ['tipo', 'metodo', 'programa', 'desde', 'hasta'];

export function useLedgerCriteria(): Criteria {
  const [address] = useAddressState();
  const [from, to] = ['desde', 'hasta'].map((name) => [address.get(name) ?? ''].find(isDay));
  const isBackwards = from && to && from > to;
  return {
    search: address.get('search') || undefined,
    group: LEDGER_GROUPS.find((group) => group === address.get('tipo')),
    tests: address.get('tipo') === 'tests' ? 'true' : undefined,
    method: PAYMENT_METHODS.find((method) => method === address.get('metodo')),
    packageKey: address.get('programa') || undefined,
    startDate: isBackwards ? to : from,
    endDate: isBackwards ? from : to,
  };
}

export function LedgerFilters({ offersTests }: { offersTests: boolean }): ReactElement {
  const { payments, common } = useMessages();
  const text = payments.filters;
  const [address, setAddress] = useAddressState();
  const packages = usePackages();
  const select = (name: string, label: string, options: ReactNode): ReactElement => (
    <NativeSelect
      aria-label={label}
      value={address.get(name) ?? ''}
      onChange={({ target }) => setAddress({ [name]: target.value, page: null })}
      className="sm:w-48"
    >
      <option value="">{label}</option>
      {options}
    </NativeSelect>
  );
  // Left to itself while a date is half typed, and emptied with the other filters.
  const day = (name: string, label: string): ReactElement => (
    <label className="flex items-center gap-x-2 text-[13px] text-muted max-sm:flex-wrap">
      {label}
      <Input
        type="date"
        ref={(input) => void (input && input !== document.activeElement && (input.value = address.get(name) ?? ''))}
        onChange={({ target }) => setAddress({ [name]: isDay(target.value) ? target.value : null, page: null })}
        className="sm:w-36"
      />
    </label>
  );
  return (
    <div className="mb-4 space-y-2 max-sm:[&_select]:pr-7 max-sm:[&_select]:pl-2.5 max-sm:[&_select]:text-[13px]">
      <div className="grid grid-cols-2 gap-2 max-sm:*:first:col-span-2 max-sm:*:last:col-span-2 sm:flex sm:flex-wrap">
        <SearchFilter label={text.search} />
        {select(
          'tipo',
          text.anyKind,
          <Options labels={{ ...text.groups, ...(offersTests && { tests: text.tests }) }} />,
        )}
        {select('metodo', text.anyMethod, <Options labels={common.methods} />)}
        {select(
          'programa',
          text.anyPackage,
          <Options labels={Object.fromEntries(packages.map(({ key, name }) => [key, name]))} />,
        )}
      </div>
      <div className="grid grid-cols-2 gap-2 sm:flex sm:flex-wrap sm:gap-x-4">
        {day('desde', text.from)}
        {day('hasta', text.to)}
        <div className="col-span-2 grid sm:ml-auto">
          <ExportButton path="/api/ledger/export" query={useLedgerCriteria()} />
        </div>
      </div>
    </div>
  );
}
