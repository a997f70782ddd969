extension OpenAPIDocument {
    /// What holds for every operation, in Markdown. The reference's first page shows it too.
    static let conventions = """
        ## Authentication

        `POST /v1/sessions` takes an e-mail address and a password, and returns a token. Send it as \
        `Authorization: Bearer TOKEN`. Without one you are a guest, and a bad one is always refused. Cookies are not \
        read. Send the key of a share link as the header `Share-Key`.

        ## API keys

        A program that runs on its own sends an API key in place of a token. A key acts as the member who made it, \
        reaches only the operations of its [scopes](/docs/api/scopes), and never skips an approval. Make one in \
        [your profile](/profile/api-keys). To learn of events such as a gift, add a [webhook](/docs/api/webhooks).

        ## Requests and replies

        POST and PUT take a JSON object, and GET and DELETE a query. Success is 200, and a field without a value is \
        left out. An upload is the whole body, with its other fields in the query, and a download is the whole reply. \
        A campaign or a wish is a *pot* here, and a person in the register a *contact*.

        ## Money and time

        An amount is a whole number of minor units: `{"minor": 2500, "currency": "EUR"}` is €25. Only the \
        installation's currency is taken. A time is RFC 3339 with any offset, and is answered in UTC. A day is \
        `2027-01-31`.

        ## Paging

        A list is `{"items": […], "next": …}`. Pass `next` as `cursor` until it is `null`. `limit` sets a page's \
        size: 30 unless given, at most 100.

        ## Idempotency

        Send an `Idempotency-Key` header with any POST, PUT or DELETE. For 30 days a repeat gets the first reply and \
        does nothing more, so a call whose answer was lost can be sent again. The same key with other input is \
        refused. A guest's key needs 22 characters.

        ## Approvals

        A risky operation may answer 202 with `{"approval": {…}}`. It has done nothing yet, and runs once when its \
        member approves it. `GET /v1/approvals/{id}?wait=60` waits for that, and then has the reply in `result`. If \
        the approval came with a `key`, pass that too.

        ## Problems

        A refusal is `application/problem+json`, as in RFC 9457. Its `code` is stable, `detail` follows \
        `Accept-Language`, and `field` names the input at fault. What you may not see is `not_found`. A 429 or 503 may \
        have `Retry-After`. After a 5xx the operation may have run: repeat it with the same idempotency key.
        """
}
