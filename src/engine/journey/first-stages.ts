/** Those of release 1.1. Never add to them. */
export const FIRST_STAGES: readonly string[] =
  `ambush big-shoal cold-stream conga crosscurrents dormitory down-the-hole
  downstream eddies figure-of-eight first-swim floodgates four-pools full-house left-or-right lock-keeper millwheel
  night-watch no-dead-ends nursery open-sesame pincers plughole roundabout side-doors sunken-chest
  tiptoe warren waterfall white-water`.split(/\s+/);
