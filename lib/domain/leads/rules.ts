export const LEAD_STATUSES = ['new', 'contacted', 'qualified', 'converted'] as const;

/** The services that the public form offers. */
export const ENQUIRY_SERVICES = ['startup', 'scale', 'consulting', 'other'] as const;
