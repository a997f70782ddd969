const keys = { instance: "colletta.instance", sid: "colletta.sid" };

/**
 * Moves an activation from a store in the web view to a safer one. Nothing is removed until `adopt`
 * has succeeded, so a move that fails is made at the next start.
 */
async function moveSecrets(store, adopt) {
  const instance = await store.getItem(keys.instance);
  const sid = await store.getItem(keys.sid);
  if (instance) await adopt({ instance, sid: sid ?? undefined });
  if (sid) await store.removeItem(keys.sid);
  if (instance) await store.removeItem(keys.instance);
}

module.exports = { keys, moveSecrets };
