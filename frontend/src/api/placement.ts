export { placements } from './go';
export type { Finding, Forecast, Given, Offer, Result } from './go/placement';
