import { countryOfZone } from './countries';

/** The zones that a form offers: those of the Spanish-speaking world and the United States, from west to east. */
export const COMMON_ZONES = [
  'America/Los_Angeles',
  'America/Tijuana',
  'America/Denver',
  'America/Phoenix',
  'America/Chicago',
  'America/Mexico_City',
  'America/Guatemala',
  'America/El_Salvador',
  'America/Tegucigalpa',
  'America/Managua',
  'America/Costa_Rica',
  'America/New_York',
  'America/Cancun',
  'America/Havana',
  'America/Panama',
  'America/Bogota',
  'America/Guayaquil',
  'America/Lima',
  'America/Santo_Domingo',
  'America/Puerto_Rico',
  'America/Caracas',
  'America/La_Paz',
  'America/Santiago',
  'America/Asuncion',
  'America/Argentina/Buenos_Aires',
  'America/Montevideo',
  'America/Sao_Paulo',
  'Atlantic/Canary',
  'Europe/London',
  'Europe/Madrid',
];

/** Countries whose people are spread over several zones have none. */
const MAIN_ZONES: Partial<Record<string, string | null>> = {
  ES: 'Europe/Madrid',
  MX: 'America/Mexico_City',
  US: null,
  CA: null,
  BR: null,
};

/** Where most of a country's people live. */
export function zoneOfCountry(country: string | null): string | null {
  if (country && country in MAIN_ZONES) return MAIN_ZONES[country] ?? null;
  return COMMON_ZONES.find((zone) => countryOfZone(zone) === country) ?? null;
}
