-- wrk -s decisions.lua URL -- FILE
-- Posts each of FILE's lines once: a signature, a tab and a card issuer's message. A decline counts as a refusal.

dofile(debug.getinfo(1, "S").source:match("^@(.*/)") .. "request.lua")

local requests, turn = {}, 0

function init(args)
  for line in io.lines(args[1]) do
    local signature, body = line:match("^(.-)\t(.*)$")
    local headers = { ["Content-Type"] = "application/json", ["Colletta-Signature"] = signature }
    requests[#requests + 1] = wrk.format("POST", nil, headers, body)
  end
end

local function refuse(reason)
  if refused == 0 then first_refusal = reason end
  refused = refused + 1
end

function request()
  turn = turn + 1
  -- A repeat would only be looked up, not decided.
  if turn > #requests then refuse("the signed messages ran out") end
  return requests[math.min(turn, #requests)]
end

function response(status, _, body)
  if status ~= 200 or not body:find('"approved":true', 1, true) then refuse(status .. " " .. body) end
end
