// The Journey's order and names. What each stage holds is in `stages/<id>.json`, which menus need not load.

export interface StageInfo {
  readonly id: string;
  readonly name: string;
}

interface Pond {
  readonly name: string;
  readonly stages: readonly StageInfo[];
}

const pond = (name: string, stages: string): Pond => ({
  name,
  stages: stages
    .split(', ')
    .map((each) => Object.freeze({ id: each.toLowerCase().replaceAll(' ', '-'), name: each })),
});

/** Each has the scenery and the tune of the same place in their lists, and ends with a boss. */
export const PONDS: readonly Pond[] = [
  pond(
    'Lily Shallows',
    'First Swim, Side Doors, Sunken Chest, Stragglers, Ambush, Pincers, Stop Thief, Full House, The Heron',
  ),
  pond(
    'Heather Rapids',
    'Downstream, Roundabout, Crosscurrents, Low Tide, Waterfall, Eddies, Pickpocket, White Water, The Otter',
  ),
  pond(
    'Winter Mere',
    'Tiptoe, Conga, Nursery, Under the Ice, Figure of Eight, Cold Stream, Bedtime, Big Shoal, The Toad',
  ),
  pond(
    'Vole Lagoon',
    'Down the Hole, Four Pools, No Dead Ends, Dry Spell, Plughole, Dormitory, Hide and Seek, Warren, The Eel',
  ),
  pond(
    'Moonlit Mill',
    'Open Sesame, Left or Right, Lock Keeper, Last Gasp, Floodgates, Night Watch, Moonlight Flit, Millwheel, The Catfish',
  ),
];

/** The Journey, in order. */
export const STAGES: readonly StageInfo[] = Object.freeze(PONDS.flatMap(({ stages }) => stages));

/** From 0. */
export const stageIndex = (id: string): number => STAGES.findIndex((stage) => stage.id === id);
export const pondIndex = (id: string): number =>
  PONDS.findIndex(({ stages }) => stages.some((stage) => stage.id === id));
