/**
 * Properties that the script-tag build may rename. None may be read by a computed key, belong to the DOM or the public API,
 * or be part of a game or a board, since `load()` takes those from other copies of the engine.
 */
export const PRIVATE_PROPERTIES = `
  afterFright reversesOnFright poweredPlayer frightenedGhost tunnelGhost rushDots ownDots sharedDots idleTicks
  recordedOptions boardText failure setWish adopt
  session shown refresh retry fail palette wake begin handle bus setting dpr lead inside thin toward
  items marks rest indent times queue cover advance
  createRenderRoot wrapped strings ctor setConnected finalize pointers changedPointers _\\$.+
  danger refuge quoted prefixes figure createGame drawTargets explainChoice fetchBoard ghostNear poll
  manager inputTarget domHandler evEl evWin srcEvent handlers Manager
  finger onButton dial knob since lift onStick onPress
  prepare channelOf stopAll pauseAll resumeAll peak setLevels mixer setVolumes sound
  pane pixelOf areaOf useTiles ground
  blossom sprites stamp painted soil repair lend placeOf floats exact follows born poses
  reducedMotion colours overlay onInvalid setLook pointAt look attach readColours tune onError
  pendingToo onVisible onLeave toBeat isKept beginGame driver getReadyLeft isInProgress demonstrate onChange
  onTick tuning preview announcement newGame settle
  converter useDefault fromAttribute toAttribute hasChanged createProperty noAccessor getPropertyDescriptor
  getPropertyOptions finalizeStyles enableUpdating shadowRootOptions scheduleUpdate shouldUpdate willUpdate
  hostConnected hostDisconnected hostUpdate hostUpdated addInitializer performUpdate firstUpdated
  straddles penColumn penRow tunnels waves presses half whole leaf parts stage handler
  getUpdateComplete renderOptions renderBefore creationScope startNode endNode
`
  .trim()
  .split(/\s+/);
