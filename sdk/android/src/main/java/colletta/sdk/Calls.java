// Written by scripts/generate_android.py. Run `make generate` instead of editing it.
package colletta.sdk;

import colletta.sdk.Models.AppActivation;
import colletta.sdk.Models.Approval;
import colletta.sdk.Models.ApprovalMethod;
import colletta.sdk.Models.Card;
import colletta.sdk.Models.CardAlerts;
import colletta.sdk.Models.CardAuthorization;
import colletta.sdk.Models.CardAuthorizationState;
import colletta.sdk.Models.CardControls;
import colletta.sdk.Models.CardControlsHours;
import colletta.sdk.Models.CardControlsLimit;
import colletta.sdk.Models.CardFunding;
import colletta.sdk.Models.CardIssuer;
import colletta.sdk.Models.CardLayer;
import colletta.sdk.Models.CardRole;
import colletta.sdk.Models.CardStatistics;
import colletta.sdk.Models.CardVirtual;
import colletta.sdk.Models.Channel;
import colletta.sdk.Models.ControlsTrial;
import colletta.sdk.Models.Decision;
import colletta.sdk.Models.Device;
import colletta.sdk.Models.Done;
import colletta.sdk.Models.FingerprintToken;
import colletta.sdk.Models.JointRule;
import colletta.sdk.Models.Member;
import colletta.sdk.Models.Money;
import colletta.sdk.Models.Notice;
import colletta.sdk.Models.Organisation;
import colletta.sdk.Models.OrganisationGroup;
import colletta.sdk.Models.Pairing;
import colletta.sdk.Models.PairingOffer;
import colletta.sdk.Models.PaymentKind;
import colletta.sdk.Models.Proposal;
import colletta.sdk.Models.SetCardControlsLift;
import colletta.sdk.Models.SignedIn;
import colletta.sdk.Models.Weekday;
import java.util.Arrays;
import java.util.List;

/** Calls, as the services make them. Their methods set what is optional. */
public final class Calls {
    private Calls() {}

    public static final class ActivateUser extends Call<AppActivation> {
        ActivateUser(Colletta client, String srv, String user, String otp, String pin, String pinAgain) {
            super(client, srv, "activateUser", Json.one(AppActivation.class));
            set("user", user);
            set("otp", otp);
            set("private:pwd", pin);
            set("private:vpwd", pinAgain);
        }

        public ActivateUser name(String name) { set("name", name); return this; }
    }

    public static final class AgreeToProposal extends Call<Proposal> {
        AgreeToProposal(Colletta client, String srv, String id) {
            super(client, srv, "agreeToProposal", Json.one(Proposal.class));
            set("id", id);
        }
    }

    public static final class AssignCard extends Call<Card> {
        AssignCard(Colletta client, String srv, String id, String holder) {
            super(client, srv, "assignCard", Json.one(Card.class));
            set("id", id);
            set("holder", holder);
        }

        public AssignCard group(String group) { set("group", group); return this; }
    }

    public static final class ChangePwd extends Call<Done> {
        ChangePwd(Colletta client, String srv, String pin, String newPIN, String pinAgain) {
            super(client, srv, "changePwd", Json.one(Done.class));
            set("private:pwd", pin);
            set("private:npwd", newPIN);
            set("private:vpwd", pinAgain);
        }
    }

    public static final class CheckSession extends Call<Member> {
        CheckSession(Colletta client, String srv) {
            super(client, srv, "checkSession", Json.one(Member.class));
        }
    }

    public static final class ConfirmApproval extends Call<Approval> {
        ConfirmApproval(Colletta client, String srv, String id, ApprovalMethod method) {
            super(client, srv, "confirmApproval", Json.one(Approval.class));
            set("id", id);
            set("method", method);
        }

        public ConfirmApproval code(String code) { set("private:code", code); return this; }
        public ConfirmApproval key(String key) { set("key", key); return this; }
    }

    public static final class CreateCard extends Call<Card> {
        CreateCard(Colletta client, String srv, String label, CardFunding funding) {
            super(client, srv, "createCard", Json.one(Card.class));
            set("label", label);
            set("funding", funding);
        }

        public CreateCard brand(String brand) { set("brand", brand); return this; }
        public CreateCard country(String country) { set("country", country); return this; }
        public CreateCard group(String group) { set("group", group); return this; }
        public CreateCard holder(String holder) { set("holder", holder); return this; }
        public CreateCard issuer(CardIssuer issuer) { set("issuer", issuer); return this; }
        public CreateCard last4(String last4) { set("last4", last4); return this; }
        public CreateCard organisation(String organisation) { set("organisation", organisation); return this; }
        public CreateCard timeZone(String timeZone) { set("timeZone", timeZone); return this; }
        public CreateCard token(String token) { set("token", token); return this; }
        public CreateCard virtual(CardVirtual virtual) { set("virtual", virtual); return this; }
    }

    public static final class CreateGroup extends Call<OrganisationGroup> {
        CreateGroup(Colletta client, String srv, String id, String name) {
            super(client, srv, "createGroup", Json.one(OrganisationGroup.class));
            set("id", id);
            set("name", name);
        }

        public CreateGroup admin(String admin) { set("admin", admin); return this; }
    }

    public static final class CreateOrganisation extends Call<Organisation> {
        CreateOrganisation(Colletta client, String srv, String name) {
            super(client, srv, "createOrganisation", Json.one(Organisation.class));
            set("name", name);
        }

        public CreateOrganisation country(String country) { set("country", country); return this; }
        public CreateOrganisation timeZone(String timeZone) { set("timeZone", timeZone); return this; }
    }

    public static final class DecideApproval extends Call<Approval> {
        DecideApproval(Colletta client, String srv, String id, String device, Decision decision, String signature) {
            super(client, srv, "decideApproval", Json.one(Approval.class));
            set("id", id);
            set("device", device);
            set("decision", decision);
            set("signature", signature);
        }

        public DecideApproval authenticatorData(String authenticatorData) {
            set("authenticatorData", authenticatorData);
            return this;
        }
        public DecideApproval clientDataJSON(String clientDataJSON) {
            set("clientDataJSON", clientDataJSON);
            return this;
        }
    }

    public static final class DeleteGroup extends Call<Done> {
        DeleteGroup(Colletta client, String srv, String id) {
            super(client, srv, "deleteGroup", Json.one(Done.class));
            set("id", id);
        }
    }

    public static final class EnableFingerprint extends Call<FingerprintToken> {
        EnableFingerprint(Colletta client, String srv) {
            super(client, srv, "enableFingerprint", Json.one(FingerprintToken.class));
        }
    }

    public static final class GetApproval extends Call<Approval> {
        GetApproval(Colletta client, String srv, String id) {
            super(client, srv, "getApproval", Json.one(Approval.class));
            set("id", id);
        }

        public GetApproval waitSeconds(long wait) { set("wait", wait); return this; }
        public GetApproval key(String key) { set("key", key); return this; }
        public GetApproval sentWith(String sentWith) { set("sentWith", sentWith); return this; }
    }

    public static final class GetCard extends Call<Card> {
        GetCard(Colletta client, String srv, String id) {
            super(client, srv, "getCard", Json.one(Card.class));
            set("id", id);
        }
    }

    public static final class GetCardAlerts extends Call<CardAlerts> {
        GetCardAlerts(Colletta client, String srv) {
            super(client, srv, "getCardAlerts", Json.one(CardAlerts.class));
        }

        public GetCardAlerts card(String card) { set("card", card); return this; }
        public GetCardAlerts group(String group) { set("group", group); return this; }
        public GetCardAlerts organisation(String organisation) { set("organisation", organisation); return this; }
    }

    public static final class GetCardStatistics extends Call<CardStatistics> {
        GetCardStatistics(Colletta client, String srv) {
            super(client, srv, "getCardStatistics", Json.one(CardStatistics.class));
        }

        public GetCardStatistics card(String card) { set("card", card); return this; }
        public GetCardStatistics group(String group) { set("group", group); return this; }
        public GetCardStatistics organisation(String organisation) { set("organisation", organisation); return this; }
        public GetCardStatistics from(String from) { set("from", from); return this; }
        public GetCardStatistics through(String through) { set("through", through); return this; }
        public GetCardStatistics state(CardAuthorizationState state) { set("state", state); return this; }
        public GetCardStatistics channel(Channel channel) { set("channel", channel); return this; }
    }

    public static final class GetOrganisation extends Call<Organisation> {
        GetOrganisation(Colletta client, String srv, String id) {
            super(client, srv, "getOrganisation", Json.one(Organisation.class));
            set("id", id);
        }
    }

    public static final class GetOrganisationControls extends Call<Page<CardLayer>> {
        GetOrganisationControls(Colletta client, String srv, String id) {
            super(client, srv, "getOrganisationControls", Json.pageOf(CardLayer.class));
            set("id", id);
        }

        public GetOrganisationControls group(String group) { set("group", group); return this; }
    }

    public static final class GetPairing extends Call<Pairing> {
        GetPairing(Colletta client, String srv, String id) {
            super(client, srv, "getPairing", Json.one(Pairing.class));
            set("id", id);
        }

        public GetPairing waitSeconds(long wait) { set("wait", wait); return this; }
        public GetPairing key(String key) { set("key", key); return this; }
    }

    public static final class GetPairingOffer extends Call<PairingOffer> {
        GetPairingOffer(Colletta client, String srv, String token) {
            super(client, srv, "getPairingOffer", Json.one(PairingOffer.class));
            set("private:token", token);
        }
    }

    public static final class InviteToOrganisation extends Call<Organisation> {
        InviteToOrganisation(Colletta client, String srv, String id, String username) {
            super(client, srv, "inviteToOrganisation", Json.one(Organisation.class));
            set("id", id);
            set("username", username);
        }
    }

    public static final class JoinOrganisation extends Call<Organisation> {
        JoinOrganisation(Colletta client, String srv, String id) {
            super(client, srv, "joinOrganisation", Json.one(Organisation.class));
            set("id", id);
        }
    }

    public static final class ListCardAuthorizations extends Call<Page<CardAuthorization>> {
        ListCardAuthorizations(Colletta client, String srv) {
            super(client, srv, "listCardAuthorizations", Json.pageOf(CardAuthorization.class));
        }

        public ListCardAuthorizations card(String card) { set("card", card); return this; }
        public ListCardAuthorizations group(String group) { set("group", group); return this; }
        public ListCardAuthorizations organisation(String organisation) {
            set("organisation", organisation);
            return this;
        }
        public ListCardAuthorizations from(String from) { set("from", from); return this; }
        public ListCardAuthorizations through(String through) { set("through", through); return this; }
        public ListCardAuthorizations state(CardAuthorizationState state) { set("state", state); return this; }
        public ListCardAuthorizations channel(Channel channel) { set("channel", channel); return this; }
        public ListCardAuthorizations limit(long limit) { set("limit", limit); return this; }
        public ListCardAuthorizations cursor(String cursor) { set("cursor", cursor); return this; }
    }

    public static final class ListCards extends Call<Page<Card>> {
        ListCards(Colletta client, String srv) {
            super(client, srv, "listCards", Json.pageOf(Card.class));
        }

        public ListCards organisation(String organisation) { set("organisation", organisation); return this; }
        public ListCards group(String group) { set("group", group); return this; }
        public ListCards limit(long limit) { set("limit", limit); return this; }
        public ListCards cursor(String cursor) { set("cursor", cursor); return this; }
        public ListCards issuer(CardIssuer issuer) { set("issuer", issuer); return this; }
    }

    public static final class ListDevices extends Call<Page<Device>> {
        ListDevices(Colletta client, String srv) {
            super(client, srv, "listDevices", Json.pageOf(Device.class));
        }
    }

    public static final class ListNotifications extends Call<Page<Notice>> {
        ListNotifications(Colletta client, String srv) {
            super(client, srv, "listNotifications", Json.pageOf(Notice.class));
        }

        public ListNotifications limit(long limit) { set("limit", limit); return this; }
        public ListNotifications cursor(String cursor) { set("cursor", cursor); return this; }
    }

    public static final class ListOrganisations extends Call<Page<Organisation>> {
        ListOrganisations(Colletta client, String srv) {
            super(client, srv, "listOrganisations", Json.pageOf(Organisation.class));
        }
    }

    public static final class ListPendingApprovals extends Call<Page<Approval>> {
        ListPendingApprovals(Colletta client, String srv) {
            super(client, srv, "listPendingApprovals", Json.pageOf(Approval.class));
        }

        public ListPendingApprovals after(String after) { set("after", after); return this; }
        public ListPendingApprovals waitSeconds(long wait) { set("wait", wait); return this; }
    }

    public static final class ListProposals extends Call<Page<Proposal>> {
        ListProposals(Colletta client, String srv, String id) {
            super(client, srv, "listProposals", Json.pageOf(Proposal.class));
            set("id", id);
        }
    }

    public static final class Login extends Call<SignedIn> {
        Login(Colletta client, String srv, String user, String pin) {
            super(client, srv, "login", Json.one(SignedIn.class));
            set("user", user);
            set("private:pwd", pin);
        }
    }

    public static final class LoginFingerprint extends Call<SignedIn> {
        LoginFingerprint(Colletta client, String srv, String user, String token) {
            super(client, srv, "loginFingerprint", Json.one(SignedIn.class));
            set("user", user);
            set("private:token", token);
        }
    }

    public static final class Logout extends Call<Done> {
        Logout(Colletta client, String srv) {
            super(client, srv, "logout", Json.one(Done.class));
        }
    }

    public static final class PairDevice extends Call<Device> {
        PairDevice(Colletta client, String srv, String token, String name) {
            super(client, srv, "pairDevice", Json.one(Device.class));
            set("private:token", token);
            set("name", name);
        }

        public PairDevice attestationObject(String attestationObject) {
            set("attestationObject", attestationObject);
            return this;
        }
        public PairDevice clientDataJSON(String clientDataJSON) { set("clientDataJSON", clientDataJSON); return this; }
        public PairDevice publicKey(String publicKey) { set("publicKey", publicKey); return this; }
    }

    public static final class ReadNotification extends Call<Notice> {
        ReadNotification(Colletta client, String srv, String id) {
            super(client, srv, "readNotification", Json.one(Notice.class));
            set("id", id);
        }
    }

    public static final class RegisterUser extends Call<Done> {
        RegisterUser(Colletta client, String srv, String user) {
            super(client, srv, "registerUser", Json.one(Done.class));
            set("user", user);
        }
    }

    public static final class RejectProposal extends Call<Proposal> {
        RejectProposal(Colletta client, String srv, String id) {
            super(client, srv, "rejectProposal", Json.one(Proposal.class));
            set("id", id);
        }
    }

    public static final class RemindOfApproval extends Call<Approval> {
        RemindOfApproval(Colletta client, String srv, String id) {
            super(client, srv, "remindOfApproval", Json.one(Approval.class));
            set("id", id);
        }

        public RemindOfApproval key(String key) { set("key", key); return this; }
        public RemindOfApproval method(ApprovalMethod method) { set("method", method); return this; }
    }

    public static final class RemoveCard extends Call<Done> {
        RemoveCard(Colletta client, String srv, String id) {
            super(client, srv, "removeCard", Json.one(Done.class));
            set("id", id);
        }
    }

    public static final class RemoveDevice extends Call<Done> {
        RemoveDevice(Colletta client, String srv, String id) {
            super(client, srv, "removeDevice", Json.one(Done.class));
            set("id", id);
        }
    }

    public static final class RemoveFromOrganisation extends Call<Done> {
        RemoveFromOrganisation(Colletta client, String srv, String id, String username) {
            super(client, srv, "removeFromOrganisation", Json.one(Done.class));
            set("id", id);
            set("username", username);
        }
    }

    public static final class RemoveJointRule extends Call<Organisation> {
        RemoveJointRule(Colletta client, String srv, String id) {
            super(client, srv, "removeJointRule", Json.one(Organisation.class));
            set("id", id);
        }
    }

    public static final class RenewApproval extends Call<Approval> {
        RenewApproval(Colletta client, String srv, String id) {
            super(client, srv, "renewApproval", Json.one(Approval.class));
            set("id", id);
        }
    }

    public static final class RenewPairing extends Call<Pairing> {
        RenewPairing(Colletta client, String srv, String id) {
            super(client, srv, "renewPairing", Json.one(Pairing.class));
            set("id", id);
        }

        public RenewPairing key(String key) { set("key", key); return this; }
    }

    public static final class SetCardAlerts extends Call<CardAlerts> {
        SetCardAlerts(Colletta client, String srv, CardAlerts alerts) {
            super(client, srv, "setCardAlerts", Json.one(CardAlerts.class));
            set("alerts", alerts);
        }

        public SetCardAlerts card(String card) { set("card", card); return this; }
        public SetCardAlerts group(String group) { set("group", group); return this; }
        public SetCardAlerts organisation(String organisation) { set("organisation", organisation); return this; }
    }

    public static final class SetCardControls extends Call<Card> {
        SetCardControls(Colletta client, String srv, String id) {
            super(client, srv, "setCardControls", Json.one(Card.class));
            set("id", id);
        }

        public SetCardControls allowedCategories(List<String> allowedCategories) {
            set("allowedCategories", allowedCategories);
            return this;
        }
        public SetCardControls allowedCategories(String... values) { return allowedCategories(Arrays.asList(values)); }
        public SetCardControls allowedCountries(List<String> allowedCountries) {
            set("allowedCountries", allowedCountries);
            return this;
        }
        public SetCardControls allowedCountries(String... values) { return allowedCountries(Arrays.asList(values)); }
        public SetCardControls blocked(List<PaymentKind> blocked) { set("blocked", blocked); return this; }
        public SetCardControls blocked(PaymentKind... values) { return blocked(Arrays.asList(values)); }
        public SetCardControls blockedCategories(List<String> blockedCategories) {
            set("blockedCategories", blockedCategories);
            return this;
        }
        public SetCardControls blockedCategories(String... values) { return blockedCategories(Arrays.asList(values)); }
        public SetCardControls blockedCountries(List<String> blockedCountries) {
            set("blockedCountries", blockedCountries);
            return this;
        }
        public SetCardControls blockedCountries(String... values) { return blockedCountries(Arrays.asList(values)); }
        public SetCardControls controls(CardControls controls) { set("controls", controls); return this; }
        public SetCardControls days(List<Weekday> days) { set("days", days); return this; }
        public SetCardControls days(Weekday... values) { return days(Arrays.asList(values)); }
        public SetCardControls hours(CardControlsHours hours) { set("hours", hours); return this; }
        public SetCardControls isFrozen(boolean isFrozen) { set("isFrozen", isFrozen); return this; }
        public SetCardControls lift(List<SetCardControlsLift> lift) { set("lift", lift); return this; }
        public SetCardControls lift(SetCardControlsLift... values) { return lift(Arrays.asList(values)); }
        public SetCardControls limits(List<CardControlsLimit> limits) { set("limits", limits); return this; }
        public SetCardControls limits(CardControlsLimit... values) { return limits(Arrays.asList(values)); }
        public SetCardControls maximumPayment(Money maximumPayment) {
            set("maximumPayment", maximumPayment);
            return this;
        }
        public SetCardControls receiptDueDays(long receiptDueDays) {
            set("receiptDueDays", receiptDueDays);
            return this;
        }
        public SetCardControls role(CardRole role) { set("role", role); return this; }
    }

    public static final class SetCardState extends Call<Card> {
        SetCardState(Colletta client, String srv, String id, boolean isActive) {
            super(client, srv, "setCardState", Json.one(Card.class));
            set("id", id);
            set("isActive", isActive);
        }
    }

    public static final class SetJointRule extends Call<Organisation> {
        SetJointRule(Colletta client, String srv, String id, JointRule rule) {
            super(client, srv, "setJointRule", Json.one(Organisation.class));
            set("id", id);
            set("rule", rule);
        }
    }

    public static final class SetOrganisationControls extends Call<Page<CardLayer>> {
        SetOrganisationControls(Colletta client, String srv, String id, CardControls controls) {
            super(client, srv, "setOrganisationControls", Json.pageOf(CardLayer.class));
            set("id", id);
            set("controls", controls);
        }

        public SetOrganisationControls group(String group) { set("group", group); return this; }
        public SetOrganisationControls role(CardRole role) { set("role", role); return this; }
    }

    public static final class SetOrganisationOwner extends Call<Organisation> {
        SetOrganisationOwner(Colletta client, String srv, String id, String username, boolean isOwner) {
            super(client, srv, "setOrganisationOwner", Json.one(Organisation.class));
            set("id", id);
            set("username", username);
            set("isOwner", isOwner);
        }
    }

    public static final class StartPairing extends Call<Pairing> {
        StartPairing(Colletta client, String srv, boolean termsAccepted) {
            super(client, srv, "startPairing", Json.one(Pairing.class));
            set("termsAccepted", termsAccepted);
        }

        public StartPairing needsKey(boolean needsKey) { set("needsKey", needsKey); return this; }
    }

    public static final class TryCardControls extends Call<ControlsTrial> {
        TryCardControls(Colletta client, String srv, CardControls controls) {
            super(client, srv, "tryCardControls", Json.one(ControlsTrial.class));
            set("controls", controls);
        }

        public TryCardControls card(String card) { set("card", card); return this; }
        public TryCardControls group(String group) { set("group", group); return this; }
        public TryCardControls organisation(String organisation) { set("organisation", organisation); return this; }
    }

    public static final class UpdateGroup extends Call<OrganisationGroup> {
        UpdateGroup(Colletta client, String srv, String id, String name) {
            super(client, srv, "updateGroup", Json.one(OrganisationGroup.class));
            set("id", id);
            set("name", name);
        }

        public UpdateGroup admin(String admin) { set("admin", admin); return this; }
    }

    public static final class ValidatePairing extends Call<Pairing> {
        ValidatePairing(Colletta client, String srv, String id, String code) {
            super(client, srv, "validatePairing", Json.one(Pairing.class));
            set("id", id);
            set("private:code", code);
        }
    }

    public static final class WithdrawApproval extends Call<Approval> {
        WithdrawApproval(Colletta client, String srv, String id) {
            super(client, srv, "withdrawApproval", Json.one(Approval.class));
            set("id", id);
        }

        public WithdrawApproval key(String key) { set("key", key); return this; }
    }
}
