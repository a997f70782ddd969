import type * as sdk from "./sdk/index.js";

type Method<Args, Output> = (
  success: (output: Output) => void,
  failure: (error: sdk.CollettaError) => void,
  ...args: [] extends Args ? [args?: Args] : [args: Args]
) => void;

type WithCallbacks<Service> = {
  [Op in keyof Service]: Service[Op] extends (...args: infer Args) => Promise<infer Output>
    ? Method<Args, Output>
    : never;
};

declare global {
  const CollettaPlugin: {
    /** `storage` is `localStorage` unless given. */
    configure(settings: sdk.Settings): void;
    /** The same services, with promises. */
    readonly client: sdk.Colletta;
    CollettaError: typeof sdk.CollettaError;
  };
  const LoginService: {
    registerUser: Method<[user: string, maskedPhone?: string], sdk.Done>;
    activateUser: Method<
      [user: string, email: string, otp: string, pin: string, pinAgain: string, name?: string],
      sdk.Done
    >;
    login: Method<[user: string, pin: string], sdk.Done>;
    enableFingerprint: Method<[user?: string], sdk.FingerprintToken>;
    loginFingerprint: Method<[user: string, token: string], sdk.Done>;
    changePwd: Method<[pin: string, newPIN: string, pinAgain: string], sdk.Done>;
    checkSession: Method<[], sdk.Member>;
    logout: Method<[], sdk.Done>;
    getApproval: Method<[id: string, key?: string], sdk.Approval>;
    waitForApproval: Method<[approval: sdk.Approval], unknown>;
    isActivated: Method<[], boolean>;
    isSignedIn: Method<[], boolean>;
  };
  const CardInfoService: WithCallbacks<sdk.CardInfoService>;
  const ControlService: WithCallbacks<sdk.ControlService>;
  const AlertService: WithCallbacks<sdk.AlertService>;
  const VirtualCardService: WithCallbacks<sdk.VirtualCardService>;
  const CompanyService: WithCallbacks<sdk.CompanyService>;
}
