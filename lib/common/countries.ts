export type Country = { code: string; dial: string; zones: RegExp };

/** The countries that the phone selector offers, with the zones that preselect each. */
export const COUNTRIES = [
  { code: 'AR', dial: '54', zones: /Argentina|Buenos_Aires|Cordoba|Mendoza|Catamarca|Jujuy/ },
  { code: 'BO', dial: '591', zones: /La_Paz/ },
  { code: 'BR', dial: '55', zones: /Sao_Paulo|Manaus|Fortaleza|Recife|Belem|Bahia$/ },
  { code: 'CA', dial: '1', zones: /Toronto|Vancouver|Edmonton|Winnipeg|Halifax/ },
  { code: 'CL', dial: '56', zones: /Santiago|Punta_Arenas|Easter$/ },
  { code: 'CO', dial: '57', zones: /Bogota/ },
  { code: 'CR', dial: '506', zones: /Costa_Rica/ },
  { code: 'CU', dial: '53', zones: /Havana/ },
  { code: 'EC', dial: '593', zones: /Guayaquil|Galapagos/ },
  { code: 'SV', dial: '503', zones: /El_Salvador/ },
  { code: 'ES', dial: '34', zones: /Madrid|Canary|Ceuta/ },
  {
    code: 'US',
    dial: '1',
    zones: /New_York|Chicago|Denver|Phoenix|Los_Angeles|Detroit|Indiana|Boise|Anchorage|Honolulu/,
  },
  { code: 'GT', dial: '502', zones: /Guatemala/ },
  { code: 'HN', dial: '504', zones: /Tegucigalpa/ },
  {
    code: 'MX',
    dial: '52',
    zones:
      /Mexico_City|Cancun|Merida|Monterrey|Matamoros|Chihuahua|Juarez|Ojinaga|Mazatlan|Banderas|Hermosillo|Tijuana/,
  },
  { code: 'NI', dial: '505', zones: /Managua/ },
  { code: 'PA', dial: '507', zones: /Panama/ },
  { code: 'PY', dial: '595', zones: /Asuncion/ },
  { code: 'PE', dial: '51', zones: /Lima/ },
  { code: 'PR', dial: '1', zones: /Puerto_Rico/ },
  { code: 'DO', dial: '1', zones: /Santo_Domingo/ },
  { code: 'UY', dial: '598', zones: /Montevideo/ },
  { code: 'VE', dial: '58', zones: /Caracas/ },
] as const satisfies readonly Country[];

export function countryOfZone(zone: string | null | undefined): string | undefined {
  return zone ? COUNTRIES.find((country) => country.zones.test(zone))?.code : undefined;
}
