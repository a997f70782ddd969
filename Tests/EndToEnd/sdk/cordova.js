// Stands in for Cordova's own script: the module loader, and the two modules that the plugin uses.
window.cordova = (() => {
  const factories = {};
  const modules = {
    "cordova/exec": { exports: exec },
    "cordova/confighelper": { exports: { readConfig } },
  };

  function load(id) {
    if (!modules[id]) {
      modules[id] = { exports: {} };
      factories[id](load, modules[id].exports, modules[id]);
    }
    return modules[id].exports;
  }

  async function exec(success, failure, service, action, args) {
    const body = JSON.stringify([service, action, args]);
    const [status, message] = await (await fetch("/exec", { method: "POST", body })).json();
    (status === "ok" ? success : failure)(message);
  }

  /** The page's query holds the preferences. */
  function readConfig(success) {
    const query = new URLSearchParams(location.search);
    success({ getPreferenceValue: (name) => query.get(name) ?? undefined });
  }

  return {
    define(id, factory) {
      factories[id] = factory;
    },

    clobber(target, id) {
      const names = target.split(".");
      let parent = window;
      for (const name of names.slice(0, -1)) {
        parent[name] ??= {};
        parent = parent[name];
      }
      parent[names.at(-1)] = load(id);
    },
  };
})();
