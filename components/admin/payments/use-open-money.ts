import { useAddressState } from '@/lib/client/address-state';

/** Opens a payment or a sale in `MoneyPanels`, in place of whichever was open. */
export function useOpenMoney(): (what: { pago: number } | { venta: number }) => void {
  const [, setAddress] = useAddressState();
  return (what) => setAddress({ pago: null, venta: null, ...what }, 'push');
}
