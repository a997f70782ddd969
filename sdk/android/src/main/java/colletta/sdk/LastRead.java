package colletta.sdk;

import colletta.sdk.Models.CardAlerts;
import colletta.sdk.Models.CardControls;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.Map;

/**
 * The controls and alerts as the server last showed them. A list that an app has copied into an array, or built anew,
 * no longer knows its {@link UnknownItems}, and the server replaces a list whole. So they are taken from here.
 */
final class LastRead {
    /** Stands for the role of a call that names none. */
    private static final String OWN_ROLE = "";

    /** By the id of a card, group or organisation, and then by role. */
    private final Map<String, JsonObject> layers = new HashMap<>();
    private final Map<String, JsonElement> alerts = new HashMap<>();
    /** By an organisation's id: whether the member owns it. */
    private final Map<String, Boolean> isOwner = new HashMap<>();

    synchronized void note(Operation operation, JsonObject header, JsonElement reply) {
        switch (operation.op) {
            case "getCardAlerts":
            case "setCardAlerts":
                alerts.put(subjectOfAlerts(header), reply.deepCopy());
                break;
            case "getOrganisationControls":
            case "setOrganisationControls":
                noteLayers(Json.member(reply, "items"), "organisation", Json.text(header, "id"));
                noteLayers(Json.member(reply, "items"), "group", Json.text(header, "group"));
                break;
            default:
                noteCardOrOrganisation(reply);
                for (JsonElement item : array(Json.member(reply, "items"))) {
                    noteCardOrOrganisation(item);
                }
        }
    }

    synchronized void addUnknownItems(Operation operation, JsonObject header) {
        switch (operation.op) {
            case "setCardAlerts":
                carry(alerts.get(subjectOfAlerts(header)), Json.member(header, "alerts"), CardAlerts.class);
                break;
            case "setCardControls":
                JsonElement written = header.has("controls") ? header.get("controls") : header;
                carry(controls(Json.text(header, "id"), role(header, OWN_ROLE)), written, CardControls.class);
                break;
            case "setOrganisationControls":
                carry(organisationControls(header), Json.member(header, "controls"), CardControls.class);
                break;
            default:
                break;
        }
    }

    private void noteCardOrOrganisation(JsonElement json) {
        String id = Json.text(json, "id");
        Boolean owns = Json.read(Json.member(json, "isOwner"), Boolean.class);
        if (id != null && owns != null) {
            isOwner.put(id, owns);
        } else if (id != null && Json.member(json, "layers").isJsonArray()) {
            noteCard(id, json);
        }
    }

    private void noteCard(String id, JsonElement card) {
        JsonElement shown = Json.member(card, "layers");
        String organisation = Json.text(Json.member(card, "organisation"), "id");
        noteLayers(shown, "organisation", organisation);
        noteLayers(shown, "group", Json.text(Json.member(card, "group"), "id"));
        noteLayers(shown, "card", id);

        // The member's highest role comes first.
        JsonArray roles = array(Json.member(card, "roles"));
        String role = roles.size() == 0 ? null : Json.read(roles.get(0), String.class);
        if (role != null) {
            layers.get(id).add(OWN_ROLE, controls(id, role));
            isOwner.put(organisation, role.equals("owner"));
        }
    }

    private void noteLayers(JsonElement shown, String scope, String id) {
        if (id == null) {
            return;
        }
        JsonObject byRole = new JsonObject();
        for (JsonElement layer : array(shown)) {
            String role = Json.text(layer, "role");
            if (role != null && scope.equals(Json.text(layer, "scope"))) {
                byRole.add(role, Json.member(layer, "controls").deepCopy());
            }
        }
        layers.put(id, byRole);
    }

    private JsonElement organisationControls(JsonObject header) {
        String organisation = Json.text(header, "id");
        String group = Json.text(header, "group");
        if (group == null) {
            return controls(organisation, "owner");
        }
        Boolean owns = isOwner.get(organisation);
        String ownRole = owns == null ? OWN_ROLE : owns ? "owner" : "groupAdmin";
        return controls(group, role(header, ownRole));
    }

    private JsonElement controls(String id, String role) {
        JsonObject byRole = layers.get(id);
        return byRole == null ? JsonNull.INSTANCE : Json.member(byRole, role);
    }

    private static void carry(JsonElement read, JsonElement written, Class<? extends Model> type) {
        if (read == null || !written.isJsonObject()) {
            return;
        }
        JsonObject object = written.getAsJsonObject();
        for (Field field : type.getFields()) {
            String name = field.getName();
            if (object.has(name)) {
                object.add(name, UnknownItems.carry(Json.member(read, name), object.get(name), field));
            }
        }
    }

    private static String role(JsonObject header, String ownRole) {
        String named = Json.text(header, "role");
        return named == null ? ownRole : named;
    }

    private static String subjectOfAlerts(JsonObject header) {
        return Json.text(header, "card") + " " + Json.text(header, "group") + " " + Json.text(header, "organisation");
    }

    private static JsonArray array(JsonElement json) {
        return json.isJsonArray() ? json.getAsJsonArray() : new JsonArray();
    }
}
