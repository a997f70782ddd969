// Written by scripts/generate_android.py. Run `make generate` instead of editing it.
package colletta.sdk;

import colletta.sdk.Models.CardAlerts;
import colletta.sdk.Models.CardControls;
import colletta.sdk.Models.CardFunding;
import colletta.sdk.Models.JointRule;

/** An organisation's cards, groups and roles. */
public final class CompanyService {
    private final Colletta client;

    CompanyService(Colletta client) { this.client = client; }

    /** Agree to another owner's step. It runs once enough have. It may need approval. */
    public Calls.AgreeToProposal agreeToProposal(String id) {
        return new Calls.AgreeToProposal(client, "smeprofiling", id);
    }

    /** Give an organisation's card to a holder and a group. It may need approval. */
    public Calls.AssignCard assignCard(String id, String holder) {
        return new Calls.AssignCard(client, "smeprofiling", id, holder);
    }

    /** Register a card, or ask for a virtual one. It may need approval. */
    public Calls.CreateCard createCard(String label, CardFunding funding) {
        return new Calls.CreateCard(client, "smeprofiling", label, funding);
    }

    /** Make a group. It may need approval. */
    public Calls.CreateGroup createGroup(String id, String name) {
        return new Calls.CreateGroup(client, "smeprofiling", id, name);
    }

    /** Make an organisation, and be its first owner. */
    public Calls.CreateOrganisation createOrganisation(String name) {
        return new Calls.CreateOrganisation(client, "smeprofiling", name);
    }

    /** Delete a group that has no cards. */
    public Calls.DeleteGroup deleteGroup(String id) {
        return new Calls.DeleteGroup(client, "smeprofiling", id);
    }

    /** Read a card, its controls and what is left of its limits. */
    public Calls.GetCard getCard(String id) {
        return new Calls.GetCard(client, "smeprofiling", id);
    }

    /** Read one's alerts for a card, a group or an organisation. */
    public Calls.GetCardAlerts getCardAlerts() {
        return new Calls.GetCardAlerts(client, "smeprofiling");
    }

    /** Sum payments by day and category, for the last 30 days unless told otherwise. */
    public Calls.GetCardStatistics getCardStatistics() {
        return new Calls.GetCardStatistics(client, "smeprofiling");
    }

    /** Read an organisation's members and groups, as its member or the staff. */
    public Calls.GetOrganisation getOrganisation(String id) {
        return new Calls.GetOrganisation(client, "smeprofiling", id);
    }

    /** Read the layers on all of an organisation's cards, or on a group's. */
    public Calls.GetOrganisationControls getOrganisationControls(String id) {
        return new Calls.GetOrganisationControls(client, "smeprofiling", id);
    }

    /** Invite a member into an organisation. */
    public Calls.InviteToOrganisation inviteToOrganisation(String id, String username) {
        return new Calls.InviteToOrganisation(client, "smeprofiling", id, username);
    }

    /** Accept an organisation's invitation. */
    public Calls.JoinOrganisation joinOrganisation(String id) {
        return new Calls.JoinOrganisation(client, "smeprofiling", id);
    }

    /** List the payments of a card, a group, an organisation or oneself, newest first. */
    public Calls.ListCardAuthorizations listCardAuthorizations() {
        return new Calls.ListCardAuthorizations(client, "smeprofiling");
    }

    /** List the cards that one holds, or those that one may see in an organisation. */
    public Calls.ListCards listCards() {
        return new Calls.ListCards(client, "smeprofiling");
    }

    /** List one's notifications, newest first. */
    public Calls.ListNotifications listNotifications() {
        return new Calls.ListNotifications(client, "smeprofiling");
    }

    /** List the organisations that one is in, or invited to. */
    public Calls.ListOrganisations listOrganisations() {
        return new Calls.ListOrganisations(client, "smeprofiling");
    }

    /** List what waits for other owners, oldest first. */
    public Calls.ListProposals listProposals(String id) {
        return new Calls.ListProposals(client, "smeprofiling", id);
    }

    /** Mark a notification as read. */
    public Calls.ReadNotification readNotification(String id) {
        return new Calls.ReadNotification(client, "smeprofiling", id);
    }

    /** End an owner's step that is waiting. */
    public Calls.RejectProposal rejectProposal(String id) {
        return new Calls.RejectProposal(client, "smeprofiling", id);
    }

    /** Remove a card for good. Its payments stay. */
    public Calls.RemoveCard removeCard(String id) {
        return new Calls.RemoveCard(client, "smeprofiling", id);
    }

    /**
     * Remove a member, leave, or refuse an invitation. The member's cards there stop at once. It may need
     * approval.
     */
    public Calls.RemoveFromOrganisation removeFromOrganisation(String id, String username) {
        return new Calls.RemoveFromOrganisation(client, "smeprofiling", id, username);
    }

    /** Let each owner act alone. It may need approval. */
    public Calls.RemoveJointRule removeJointRule(String id) {
        return new Calls.RemoveJointRule(client, "smeprofiling", id);
    }

    /** Replace one's alerts for a card, a group or an organisation. */
    public Calls.SetCardAlerts setCardAlerts(CardAlerts alerts) {
        return new Calls.SetCardAlerts(client, "smeprofiling", alerts);
    }

    /** Change some of the caller's own controls on a card, or replace all. It may need approval. */
    public Calls.SetCardControls setCardControls(String id) {
        return new Calls.SetCardControls(client, "smeprofiling", id);
    }

    /** Activate or deactivate one's personal card, or an organisation's as its owner. It may need approval. */
    public Calls.SetCardState setCardState(String id, boolean isActive) {
        return new Calls.SetCardState(client, "smeprofiling", id, isActive);
    }

    /** Set when other owners must agree. It may need approval. */
    public Calls.SetJointRule setJointRule(String id, JointRule rule) {
        return new Calls.SetJointRule(client, "smeprofiling", id, rule);
    }

    /** Replace the caller's own layer on all of an organisation's cards, or on a group's. It may need approval. */
    public Calls.SetOrganisationControls setOrganisationControls(String id, CardControls controls) {
        return new Calls.SetOrganisationControls(client, "smeprofiling", id, controls);
    }

    /** Make a member an owner, or an owner a plain member. It may need approval. */
    public Calls.SetOrganisationOwner setOrganisationOwner(String id, String username, boolean isOwner) {
        return new Calls.SetOrganisationOwner(client, "smeprofiling", id, username, isOwner);
    }

    /** Try controls on past payments. Nothing is changed. */
    public Calls.TryCardControls tryCardControls(CardControls controls) {
        return new Calls.TryCardControls(client, "smeprofiling", controls);
    }

    /** Set a group's name and admin. It may need approval. */
    public Calls.UpdateGroup updateGroup(String id, String name) {
        return new Calls.UpdateGroup(client, "smeprofiling", id, name);
    }
}
