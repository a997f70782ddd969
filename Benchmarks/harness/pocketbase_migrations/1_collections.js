migrate((app) => {
  const settings = app.settings();
  settings.logs.maxDays = 0;
  settings.rateLimits.enabled = false;
  app.save(settings);

  const fields = (type, names) => names.map((name) => ({ type, name }));
  const created = { type: "autodate", name: "created", onCreate: true };

  app.save(
    new Collection({
      type: "base",
      name: "campaigns",
      listRule: "",
      fields: [
        ...fields("text", [
          "kind",
          "title",
          "description",
          "currency",
          "state",
          "visibility",
          "owner",
        ]),
        ...fields("number", ["goal", "raised", "givers"]),
        { type: "bool", name: "allOrNothing" },
        { type: "date", name: "deadline" },
        created,
      ],
      indexes: ["CREATE INDEX campaigns_by_age ON campaigns (created)"],
    }),
  );

  app.save(
    new Collection({
      type: "base",
      name: "gifts",
      createRule: "",
      fields: [
        ...fields("text", ["campaign", "giver", "method"]),
        { type: "number", name: "amount" },
        created,
      ],
    }),
  );
});
