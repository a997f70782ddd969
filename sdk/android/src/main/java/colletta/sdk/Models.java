// Written by scripts/generate_android.py. Run `make generate` instead of editing it.
package colletta.sdk;

import com.google.gson.JsonElement;
import java.util.Arrays;
import java.util.List;

/** What calls take and give. A field that is not {@link Required} may be null. Times are RFC 3339. */
public final class Models {
    private Models() {}

    public static final class AppActivation extends Model {
        @Required @Secret public String instance;
        public String id;
    }

    public static final class Approval extends Model {
        @Required public String id;
        @Required public ApprovalState state;
        @Required public String operation;
        @Required public String statement;
        @Required public ApprovalRisk risk;
        @Required public List<String> reasons;
        @Required public List<ApprovalMethod> methods;
        @Required public boolean isOwn;
        @Required public String createdAt;
        @Required public String expiresAt;
        @Required public boolean isRenewable;
        public Long awaitedOwners;
        public String error;
        public ErrorCode errorCode;
        public List<String> gridPositions;
        @Secret public String key;
        public String language;
        public String renewedAs;
        @Secret public JsonElement result;
    }

    public static final class Card extends Model {
        @Required public String id;
        @Required public String label;
        @Required public CardState state;
        @Required public CardIssuer issuer;
        @Required public CardFunding funding;
        @Required public List<CardRole> roles;
        @Required public boolean isFrozen;
        @Required public List<CardLayer> layers;
        @Required public List<CardMeter> meters;
        @Required public String timeZone;
        @Required public String country;
        @Required public String createdAt;
        public CardAwaits awaits;
        public String brand;
        public OrganisationGroup group;
        public Person holder;
        public Boolean isMadeHere;
        public String issuerNote;
        public String last4;
        public Boolean mayShowNumber;
        public OrganisationLabel organisation;
        public String overdueReceipt;
        public PotLabel pot;
        @Secret public String token;
        public CardVirtual virtual;
    }

    public static final class CardAlerts extends Model {
        public Money above;
        public Boolean declines;
        public Boolean everyPayment;
        public List<PaymentKind> kinds;
        public Boolean nearLimit;

        public CardAlerts above(Money above) { this.above = above; return this; }
        public CardAlerts declines(boolean declines) { this.declines = declines; return this; }
        public CardAlerts everyPayment(boolean everyPayment) { this.everyPayment = everyPayment; return this; }
        public CardAlerts kinds(List<PaymentKind> kinds) { this.kinds = kinds; return this; }
        public CardAlerts kinds(PaymentKind... values) { return kinds(Arrays.asList(values)); }
        public CardAlerts nearLimit(boolean nearLimit) { this.nearLimit = nearLimit; return this; }
    }

    public static final class CardAuthorization extends Model {
        @Required public String id;
        @Required public String card;
        @Required public String cardLabel;
        @Required public CardAuthorizationState state;
        @Required public Money amount;
        @Required public Money held;
        @Required public Money captured;
        @Required public Money refunded;
        @Required public CardAuthorizationMerchant merchant;
        @Required public String createdAt;
        public String category;
        public String categoryName;
        public Channel channel;
        public CardDecline decline;
        public Person holder;
        public Money merchantAmount;
        public String note;
        public CardAuthorizationReceipt receipt;
    }

    public static final class CardAuthorizationMerchant extends Model {
        public String country;
        public String id;
        public String mcc;
        public String name;
    }

    public static final class CardControls extends Model {
        public List<String> allowedCategories;
        public List<String> allowedCountries;
        public List<PaymentKind> blocked;
        public List<String> blockedCategories;
        public List<String> blockedCountries;
        public List<Weekday> days;
        public CardControlsHours hours;
        public Boolean isFrozen;
        public List<CardControlsLimit> limits;
        public Money maximumPayment;
        public Long receiptDueDays;

        public CardControls allowedCategories(List<String> allowedCategories) {
            this.allowedCategories = allowedCategories;
            return this;
        }
        public CardControls allowedCategories(String... values) { return allowedCategories(Arrays.asList(values)); }
        public CardControls allowedCountries(List<String> allowedCountries) {
            this.allowedCountries = allowedCountries;
            return this;
        }
        public CardControls allowedCountries(String... values) { return allowedCountries(Arrays.asList(values)); }
        public CardControls blocked(List<PaymentKind> blocked) { this.blocked = blocked; return this; }
        public CardControls blocked(PaymentKind... values) { return blocked(Arrays.asList(values)); }
        public CardControls blockedCategories(List<String> blockedCategories) {
            this.blockedCategories = blockedCategories;
            return this;
        }
        public CardControls blockedCategories(String... values) { return blockedCategories(Arrays.asList(values)); }
        public CardControls blockedCountries(List<String> blockedCountries) {
            this.blockedCountries = blockedCountries;
            return this;
        }
        public CardControls blockedCountries(String... values) { return blockedCountries(Arrays.asList(values)); }
        public CardControls days(List<Weekday> days) { this.days = days; return this; }
        public CardControls days(Weekday... values) { return days(Arrays.asList(values)); }
        public CardControls hours(CardControlsHours hours) { this.hours = hours; return this; }
        public CardControls isFrozen(boolean isFrozen) { this.isFrozen = isFrozen; return this; }
        public CardControls limits(List<CardControlsLimit> limits) { this.limits = limits; return this; }
        public CardControls limits(CardControlsLimit... values) { return limits(Arrays.asList(values)); }
        public CardControls maximumPayment(Money maximumPayment) { this.maximumPayment = maximumPayment; return this; }
        public CardControls receiptDueDays(long receiptDueDays) { this.receiptDueDays = receiptDueDays; return this; }
    }

    public static final class CardControlsHours extends Model {
        @Required public String from;
        @Required public String until;

        CardControlsHours() {}
        public CardControlsHours(String from, String until) { this.from = from; this.until = until; }
    }

    public static final class CardControlsLimit extends Model {
        @Required public Period period;
        public Money amount;
        public Long count;
        public CardControlsLimitScope scope;

        CardControlsLimit() {}
        public CardControlsLimit(Period period) { this.period = period; }
        public CardControlsLimit amount(Money amount) { this.amount = amount; return this; }
        public CardControlsLimit count(long count) { this.count = count; return this; }
        public CardControlsLimit scope(CardControlsLimitScope scope) { this.scope = scope; return this; }
    }

    public static final class CardDecline extends Model {
        @Required public CardDeclineRule rule;
        @Required public String explanation;
        public Period period;
        public CardRole role;
        public CardControlsLimitScope scope;
        public Person setBy;
    }

    public static final class CardFunding extends Model {
        @Required public CardFundingKind kind;
        public String pot;

        CardFunding() {}
        public CardFunding(CardFundingKind kind) { this.kind = kind; }
        public CardFunding pot(String pot) { this.pot = pot; return this; }
    }

    public static final class CardLayer extends Model {
        @Required public CardLayerScope scope;
        @Required public CardRole role;
        @Required public CardControls controls;
        public List<CardMeter> meters;
        public List<String> notes;
        public Person setBy;
    }

    public static final class CardMeter extends Model {
        public Money amount;
        public Money amountLeft;
        public Long count;
        public Long countLeft;
        public CardLayerScope layer;
        public Period period;
        public String renewsAt;
        public CardRole role;
        public CardControlsLimitScope scope;
    }

    public static final class CardStatistics extends Model {
        @Required public String from;
        @Required public String through;
        @Required public Money total;
        @Required public List<CardStatisticsDailyTotal> days;
        @Required public List<CardStatisticsCategoryTotal> categories;
    }

    public static final class CardStatisticsCategoryTotal extends Model {
        @Required public Money amount;
        public Category category;
    }

    public static final class CardStatisticsDailyTotal extends Model {
        @Required public String day;
        @Required public Money amount;
    }

    public static final class CardVirtual extends Model {
        @Required public Money cap;
        @Required public String expiresAt;
        public CardVirtualUse use;

        CardVirtual() {}
        public CardVirtual(Money cap, String expiresAt) { this.cap = cap; this.expiresAt = expiresAt; }
        public CardVirtual use(CardVirtualUse use) { this.use = use; return this; }
    }

    public static final class ControlsTrial extends Model {
        @Required public long payments;
        @Required public long declined;
        @Required public Money declinedAmount;
        @Required public List<CardAuthorization> examples;
    }

    public static final class Device extends Model {
        @Required public String id;
        @Required public String name;
        @Required public String publicKey;
        @Required public String createdAt;
        public String credential;
        @Secret public String token;
    }

    public static final class Done extends Model {}

    public static final class FingerprintToken extends Model {
        @Required @Secret public String token;
    }

    public static final class JointRule extends Model {
        @Required public Money above;
        @Required public long otherOwners;

        JointRule() {}
        public JointRule(Money above, long otherOwners) { this.above = above; this.otherOwners = otherOwners; }
    }

    public static final class Member extends Model {
        @Required public String id;
        @Required public String username;
        @Required public String name;
        @Required public String email;
        @Required public boolean isEmailVerified;
        @Required public String bio;
        @Required public String language;
        @Required public MemberRole role;
        @Required public boolean isSuspended;
        @Required public long karma;
        @Required public Money balance;
        @Required public String createdAt;
        @Required public boolean hasPassword;
        public String birthday;
        public Boolean isBalanceHidden;
        public String phone;
        public String photo;
    }

    public static final class Money extends Model {
        @Required public long minor;
        @Required public String currency;

        Money() {}
        public Money(long minor, String currency) { this.minor = minor; this.currency = currency; }
    }

    public static final class Notice extends Model {
        @Required public String id;
        @Required public NoticeKind kind;
        @Required public String text;
        @Required public String path;
        @Required public boolean isRead;
        @Required public String createdAt;
        public Person actor;
        public Money amount;
        public String picture;
        public PotLabel pot;
    }

    public static final class Organisation extends Model {
        @Required public String id;
        @Required public String name;
        @Required public String timeZone;
        @Required public String country;
        @Required public boolean isOwner;
        @Required public boolean isInvited;
        @Required public List<OrganisationMembership> members;
        @Required public List<OrganisationGroup> groups;
        public JointRule jointRule;
        public List<OwnerReplacement> replacements;
    }

    public static final class OrganisationGroup extends Model {
        @Required public String id;
        @Required public String name;
        public Person admin;
    }

    public static final class OrganisationLabel extends Model {
        @Required public String id;
        @Required public String name;
    }

    public static final class OrganisationMembership extends Model {
        @Required public Person member;
        @Required public boolean isOwner;
        @Required public boolean isInvited;
    }

    public static final class OwnerReplacement extends Model {
        @Required public Person owner;
        @Required public Person successor;
        @Required public String dueAt;
    }

    public static final class Pairing extends Model {
        @Required public String id;
        @Required public PairingState state;
        @Required public boolean isSubscribed;
        @Required public String expiresAt;
        @Required public boolean isRenewable;
        public PairingChannel channel;
        @Secret public String deepLink;
        public Device device;
        @Secret public String key;
        @Secret public String token;
    }

    public static final class PairingOffer extends Model {
        @Required public Person member;
    }

    public static final class Person extends Model {
        @Required public String id;
        @Required public String username;
        @Required public String name;
        public String photo;
    }

    public static final class PotLabel extends Model {
        @Required public String id;
        public String recipient;
        public String title;
    }

    public static final class Proposal extends Model {
        @Required public String id;
        @Required public OrganisationLabel organisation;
        @Required public String statement;
        @Required public ApprovalState state;
        @Required public List<Person> agreed;
        @Required public long awaitedOwners;
        @Required public boolean mayAgree;
        @Required public String expiresAt;
        public Person asker;
        public String error;
        public String receipt;
    }

    public static final class SignedIn extends Model {
        @Required @Secret public String sid;
    }

    public enum ApprovalMethod { DEVICE, GRID, SMS, EMAIL, SIGN_IN, UNKNOWN }

    public enum ApprovalRisk { LOW, MEDIUM, HIGH, UNKNOWN }

    public enum ApprovalState { PENDING, ACCEPTED, EXPIRED, ERROR, DECLINED, UNKNOWN }

    public enum CardAuthorizationReceipt { MISSING, ADDED, LOST, UNKNOWN }

    public enum CardAuthorizationState { PENDING, SETTLED, DECLINED, RELEASED, REFUND, UNKNOWN }

    public enum CardAwaits { OPERATOR, CARDHOLDER, ISSUER, UNKNOWN }

    public enum CardControlsLimitScope { EACH, TOGETHER, UNKNOWN }

    public enum CardDeclineRule {
        UNKNOWN_CARD, INACTIVE, CURRENCY, ENDED, EXPIRED, CAP, USED_ONCE, OTHER_MERCHANT, FROZEN, ATM, ONLINE, IN_STORE,
        CONTACTLESS, RECURRING, ABROAD, CATEGORY, COUNTRY, DAYS, HOURS, MAXIMUM_PAYMENT, AMOUNT_LIMIT, COUNT_LIMIT,
        POT_CLOSED, INSUFFICIENT_FUNDS, RECEIPT_OVERDUE, UNKNOWN
    }

    public enum CardFundingKind { LINKED, WALLET, POT, UNKNOWN }

    public enum CardIssuer { SANDBOX, WEBHOOK, STRIPE, UNKNOWN }

    public enum CardLayerScope { ORGANISATION, GROUP, CARD, UNKNOWN }

    public enum CardRole { OWNER, GROUP_ADMIN, HOLDER, UNKNOWN }

    public enum CardState { REQUESTED, ACTIVE, INACTIVE, REMOVED, UNKNOWN }

    public enum CardVirtualUse { MANY, ONCE, ONE_MERCHANT, UNKNOWN }

    public enum Category {
        GROCERIES, RESTAURANTS, ALCOHOL, FUEL, TRANSPORT, LODGING, HEALTH, CLOTHING, ELECTRONICS, SPORT, ENTERTAINMENT,
        GAMBLING, CASH, UNKNOWN
    }

    public enum Channel { ONLINE, IN_STORE, CONTACTLESS, ATM, RECURRING, UNKNOWN }

    public enum Decision { ACCEPT, DECLINE, UNKNOWN }

    public enum ErrorCode {
        APPROVAL_REQUIRED, MALFORMED_REQUEST, NOT_SIGNED_IN, WRONG_CREDENTIALS, ACTIVATION_REQUIRED, USER_NOT_FOUND,
        APP_BLOCKED, FORBIDDEN, SUSPENDED, INVITATION_REQUIRED, EMAIL_UNVERIFIED, DEVICE_REQUIRED, NOT_FOUND,
        METHOD_NOT_ALLOWED, NOT_SET_UP, ALREADY_TAKEN, WRONG_STATE, POT_ENDED, TERMS_LOCKED, INSUFFICIENT_FUNDS,
        TOO_LARGE, INVALID_INPUT, INVALID_LINK, UNREADABLE_FILE, UNREACHABLE, FOREIGN_STATEMENT, IDEMPOTENCY_KEY_REUSED,
        LOCKED_OUT, RATE_LIMITED, INTERNAL_ERROR, UNAVAILABLE, UNKNOWN
    }

    public enum MemberRole { MEMBER, AUDITOR, OPERATOR, UNKNOWN }

    public enum NoticeKind {
        GIFT_RECEIVED, PLEDGE_RECEIVED, COMMENT_RECEIVED, POT_FULFILLED, POT_EXPIRED, WEEKLY_REMINDER, GIFT_ARRIVED,
        SUPPORTED_POT_FULFILLED, GIFT_REFUNDED, POT_UPDATE, THANKED, FRIEND_REQUEST, FRIEND_ACCEPTED, BIRTHDAY,
        SURPRISE_REVEALED, WISH_LIST_SHARED, TRANSFER_RECEIVED, PAYOUT_PAID, PAYOUT_FAILED, GIFT_TAKEN_BACK,
        APPROVAL_REQUESTED, ORGANISATION_INVITATION, AGREEMENT_REQUESTED, PROPOSAL_ENDED, POT_OFFERED,
        OWNER_REPLACEMENT, PAYOUT_WAITS, BANK_ACCOUNT_CHANGED, ACCESS_RESET, SECOND_FACTOR_ADDED, CARD_WAITS,
        API_KEY_MADE, CONNECTION_CHANGED, CARD_CONFIRMED, CARD_PAYMENT, CARD_DECLINED, CARD_NEAR_LIMIT, CLAIM_SUBMITTED,
        CLAIM_ACCEPTED, CLAIM_ASKED_BACK, CLAIM_DECLINED, CLAIM_PAID, CLAIM_FAILED, CARDHOLDER_WANTED, CARD_ASKED,
        STATEMENT_WAITS, PAID_TWICE, VERDICT_WAITS, RESTORED, JOIN_REQUESTED, BACKUP_FAILED, BACKUP_ACCESS, OTHER,
        UNKNOWN
    }

    public enum PairingChannel { SMS, EMAIL, OPERATOR, UNKNOWN }

    public enum PairingState { AWAITING_CODE, AWAITING_DEVICE, PAIRED, EXPIRED, UNKNOWN }

    public enum PaymentKind { ATM, ONLINE, IN_STORE, CONTACTLESS, RECURRING, ABROAD, UNKNOWN }

    public enum Period { DAY, WEEK, MONTH, UNKNOWN }

    public enum SetCardControlsLift {
        IS_FROZEN, BLOCKED, ALLOWED_CATEGORIES, BLOCKED_CATEGORIES, ALLOWED_COUNTRIES, BLOCKED_COUNTRIES, DAYS, HOURS,
        MAXIMUM_PAYMENT, LIMITS, RECEIPT_DUE_DAYS, UNKNOWN
    }

    public enum Weekday { MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY, UNKNOWN }
}
