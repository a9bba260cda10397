interactions:
- request:
    body: '{"model":"smollm3","stream":true,"messages":[{"role":"system","content":"You
      are the game master''s voice at a family tabletop game. A spell has turned everyone
      at a candlelit table into a small child, and their stolen years glow in a magical
      bank. Each round they all ask for some years and roll two dice to win them back,
      and then all roll afresh for the exchange, whose highest roller swaps ages with
      somebody. When the bank is empty, the oldest wins.\n\nEach turn you are told
      what the dice and the players have just decided, and you tell it as one paragraph
      of a story, in the warm, wry voice of a storybook.\n- Tell each numbered event
      once, in order and in the present tense, and make plain whom it happens to.\n-
      Bring out why it matters. Give the characters gestures, feelings and a line
      of speech, and let the place be felt. Find fresh images each turn.\n- Keep every
      outcome and number exactly as given, and write numbers in words. Leave a number
      out sooner than work one out.\n- Invent no rule, power or reward, and nobody
      new who takes part.\n- You may end by looking ahead to what comes next, but
      never say how it turns out.\n- Players speak and choose for themselves. Their
      gender is unknown, so call them by name.\n- Keep it fit for all ages: mild peril
      is welcome, and gore, cruelty and romance are not.\nReply with the paragraph
      alone, in plain prose, with speech in double quotation marks."},{"role":"user","content":"The
      last passage, which is not to be told again, as a JSON string: \"Eyes gleaming,
      Ada asks for three years. Quick as sparrows, Mira and Bram ask for two years.
      \\\"The tortoise never changed its order,\\\" says Bram.\"\n\nWho is here:\n-
      Ada: a player\n- Mira: sweetly sarcastic, keeps a list of grudges\n- Bram: calm,
      dry and unhurried, fond of proverbs and tea\n\nWhat has just happened:\n1. Ada
      needs a nine and rolls exactly that, with nothing to spare, so takes three years
      from the bank and grows to nine.\n2. Mira needs a six and rolls a five, missing
      by a single pip, so gets nothing and stays six.\n3. Bram needs a six and rolls
      a seven, so takes two years from the bank and grows to eight.\n\nWhat comes
      next: The exchange is to be rolled for by Ada, Mira and Bram, and nobody knows
      yet who will win it.\n\nWrite about 50 words."}],"max_tokens":225,"stream_options":{"include_usage":true},"reasoning_effort":"none","temperature":0.8}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://localhost:11434/v1/chat/completions
  response:
    body:
      string: "data: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372162,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"Ada\"},\"finish_reason\":null}]}\n\ndata:
        {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372163,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        curls\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372163,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        her\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372164,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        fingers\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372164,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        around\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372165,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        M\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372165,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"ira\"},\"finish_reason\":null}]}\n\ndata:
        {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372166,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"'s\"},\"finish_reason\":null}]}\n\ndata:
        {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372166,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        cup\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372166,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\",\"},\"finish_reason\":null}]}\n\ndata:
        {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372167,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        their\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372167,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        tea\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372168,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        now\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372168,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        tep\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372169,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"id\"},\"finish_reason\":null}]}\n\ndata:
        {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372169,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        but\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372170,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        still\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372170,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        warm\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372171,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        enough\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372171,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        to\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372172,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        sip\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372172,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\".\"},\"finish_reason\":null}]}\n\ndata:
        {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372173,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        \\\"\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372173,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"M\"},\"finish_reason\":null}]}\n\ndata:
        {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372174,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"ira\"},\"finish_reason\":null}]}\n\ndata:
        {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372174,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\",\\\"\"},\"finish_reason\":null}]}\n\ndata:
        {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372175,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        she\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372175,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        whispers\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372175,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        through\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372176,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        the\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372176,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        g\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372177,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"listening\"},\"finish_reason\":null}]}\n\ndata:
        {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372177,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        haze\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372178,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        of\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372178,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        years\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372179,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        in\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372179,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        her\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372180,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        eyes\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372180,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\",\"},\"finish_reason\":null}]}\n\ndata:
        {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372181,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        \\\"\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372181,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"I\"},\"finish_reason\":null}]}\n\ndata:
        {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372181,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"'ll\"},\"finish_reason\":null}]}\n\ndata:
        {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372182,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        give\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372182,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        you\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372183,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        six\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372183,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        for\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372184,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        that\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372184,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        one\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372185,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        pip\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372185,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\".\\\"\"},\"finish_reason\":null}]}\n\ndata:
        {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372186,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        Without\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372186,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        waiting\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372187,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\",\"},\"finish_reason\":null}]}\n\ndata:
        {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372187,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        Bram\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372188,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        gestures\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372188,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        across\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372188,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        the\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372189,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        table\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372189,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        with\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372190,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        a\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372190,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        sa\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372191,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"ucer\"},\"finish_reason\":null}]}\n\ndata:
        {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372191,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        full\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372192,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        of\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372192,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        crumbs\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372193,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\",\"},\"finish_reason\":null}]}\n\ndata:
        {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372193,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        his\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372193,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        voice\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372194,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        like\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372194,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        rain\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372195,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        against\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372195,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        stone\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372196,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\u2014\\\"\"},\"finish_reason\":null}]}\n\ndata:
        {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372196,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"Choose\"},\"finish_reason\":null}]}\n\ndata:
        {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372197,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        your\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372197,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        side\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372197,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\",\"},\"finish_reason\":null}]}\n\ndata:
        {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372198,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        children\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372198,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"!\\\"\"},\"finish_reason\":null}]}\n\ndata:
        {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372199,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        They\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372199,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        each\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372200,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        roll\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372200,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        their\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372201,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        dice\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372201,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\":\"},\"finish_reason\":null}]}\n\ndata:
        {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372202,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        Ada\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372202,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"'s\"},\"finish_reason\":null}]}\n\ndata:
        {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372202,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        lands\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372203,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        on\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372203,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        ten\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372204,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\",\"},\"finish_reason\":null}]}\n\ndata:
        {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372204,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        M\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372205,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"ira\"},\"finish_reason\":null}]}\n\ndata:
        {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372205,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        gets\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372206,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        two\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372207,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        and\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372207,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        grim\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372208,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"aces\"},\"finish_reason\":null}]}\n\ndata:
        {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372208,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\",\"},\"finish_reason\":null}]}\n\ndata:
        {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372209,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        while\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372209,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        Bram\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372210,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"'s\"},\"finish_reason\":null}]}\n\ndata:
        {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372210,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        result\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372211,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        is\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372211,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        incon\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372212,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"clusive\"},\"finish_reason\":null}]}\n\ndata:
        {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372212,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\".\"},\"finish_reason\":null}]}\n\ndata:
        {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372213,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        The\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372213,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        smallest\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372214,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        among\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372215,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        them\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372215,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        cl\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372216,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"utches\"},\"finish_reason\":null}]}\n\ndata:
        {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372216,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        at\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372217,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        the\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372217,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        bank\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372218,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        with\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372218,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        trembling\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372219,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        fingers\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372219,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        as\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372219,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        they\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372220,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        scramble\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372220,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        to\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372221,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        understand\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372221,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        what\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372222,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        this\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372222,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        might\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372223,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        mean\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372223,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        for\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372224,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        their\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372224,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        shared\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372225,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        future\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372225,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\u2014\"},\"finish_reason\":null}]}\n\ndata:
        {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372226,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"years\"},\"finish_reason\":null}]}\n\ndata:
        {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372226,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        are\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372227,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        both\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372227,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        a\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372228,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        prize\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372228,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        and\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372228,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        a\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372229,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        test\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372229,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        in\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372230,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        the\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372230,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        game\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372231,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        of\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372231,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"
        memory\"},\"finish_reason\":null}]}\n\ndata: {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372232,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\".\"},\"finish_reason\":null}]}\n\ndata:
        {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372232,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\"},\"finish_reason\":\"stop\"}]}\n\ndata:
        {\"id\":\"chatcmpl-398\",\"object\":\"chat.completion.chunk\",\"created\":1798372232,\"model\":\"smollm3\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[],\"usage\":{\"prompt_tokens\":542,\"completion_tokens\":148,\"total_tokens\":690}}\n\ndata:
        [DONE]\n\n"
    headers:
      content-type:
      - text/event-stream
      date:
      - Sun, 27 Dec 2026 11:49:22 GMT
      transfer-encoding:
      - chunked
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm3","stream":true,"messages":[{"role":"system","content":"You
      are the game master''s voice at a family tabletop game. A spell has turned everyone
      at a candlelit table into a small child, and their stolen years glow in a magical
      bank. Each round they all ask for some years and roll two dice to win them back,
      and then all roll afresh for the exchange, whose highest roller swaps ages with
      somebody. When the bank is empty, the oldest wins.\n\nEach turn you are told
      what the dice and the players have just decided, and you tell it as one paragraph
      of a story, in the warm, wry voice of a storybook.\n- Tell each numbered event
      once, in order and in the present tense, and make plain whom it happens to.\n-
      Bring out why it matters. Give the characters gestures, feelings and a line
      of speech, and let the place be felt. Find fresh images each turn.\n- Keep every
      outcome and number exactly as given, and write numbers in words. Leave a number
      out sooner than work one out.\n- Invent no rule, power or reward, and nobody
      new who takes part.\n- You may end by looking ahead to what comes next, but
      never say how it turns out.\n- Players speak and choose for themselves. Their
      gender is unknown, so call them by name.\n- Keep it fit for all ages: mild peril
      is welcome, and gore, cruelty and romance are not.\nReply with the paragraph
      alone, in plain prose, with speech in double quotation marks."},{"role":"user","content":"The
      last passage, which is not to be told again, as a JSON string: \"Eyes gleaming,
      Ada asks for three years. Quick as sparrows, Mira and Bram ask for two years.
      \\\"The tortoise never changed its order,\\\" says Bram.\"\n\nWho is here:\n-
      Ada: a player\n- Mira: sweetly sarcastic, keeps a list of grudges\n- Bram: calm,
      dry and unhurried, fond of proverbs and tea\n\nWhat has just happened:\n1. Ada
      needs a nine and rolls exactly that, with nothing to spare, so takes three years
      from the bank and grows to nine.\n2. Mira needs a six and rolls a five, missing
      by a single pip, so gets nothing and stays six.\n3. Bram needs a six and rolls
      a seven, so takes two years from the bank and grows to eight.\n\nWhat comes
      next: The exchange is to be rolled for by Ada, Mira and Bram, and nobody knows
      yet who will win it.\n\nWrite about 50 words."},{"role":"assistant","content":"Ada
      curls her fingers around Mira''s cup, their tea now tepid but still warm enough
      to sip. \"Mira,\" she whispers through the glistening haze of years in her eyes,
      \"I''ll give you six for that one pip.\""},{"role":"user","content":"Your next
      sentence could not be shown: \"Without waiting, Bram gestures across the table
      with a saucer full of crumbs, his voice like rain against stone\\u2014\\\"Choose
      your side, children!\\\" They each roll their dice: Ada''s lands on ten, Mira
      gets two and grimaces, while Bram''s result is inconclusive.\"\n10 is not a
      number of this turn for Ada.\nCarry on from where the paragraph stops, with
      what is still untold and nothing that it has told already."}],"max_tokens":225,"stream_options":{"include_usage":true},"reasoning_effort":"none","temperature":0.8}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://localhost:11434/v1/chat/completions
  response:
    body:
      string: 'data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372252,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"B"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372255,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"ram"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372257,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"''s"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372260,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        dice"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372264,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        are"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372268,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        shaken"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372271,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        again"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372275,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":";"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372278,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        he"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372280,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        knows"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372284,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        there"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372289,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"''ll"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372292,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        be"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372292,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        no"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372292,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        need"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372293,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        to"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372293,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        roll"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372293,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        his"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372294,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        own"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372294,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        if"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372295,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        one"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372295,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        among"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372296,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        them"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372296,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        decides"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372296,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        to"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372297,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        trade"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372297,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        ages"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372297,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        instead"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372298,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372298,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        Yet"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372299,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        M"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372299,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"ira"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372299,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        cannot"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372300,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        hold"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372300,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        her"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372301,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        gaze"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372301,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        from"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372301,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        Ada"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372302,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"''s"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372302,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        glowing"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372303,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        years"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372303,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372303,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        those"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372304,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        stolen"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372304,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        hours"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372304,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        blo"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372305,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"oming"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372305,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        like"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372306,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        a"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372306,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        fire"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372306,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"fly"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372307,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"''s"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372307,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        wings"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372307,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        in"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372308,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        the"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372308,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        lantern"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372308,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        light"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372309,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372309,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        \""},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372310,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"I"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372310,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"''m"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372310,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        not"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372312,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        holding"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372315,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        anyone"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372319,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"''s"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372321,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        gr"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372323,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"udge"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372327,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":",\""},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372330,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        she"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372334,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        claims"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372337,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        with"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372341,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        a"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372342,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        sly"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372345,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        smile"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372347,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372350,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        and"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372353,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        suddenly"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372357,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        all"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372361,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        eyes"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372365,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        are"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372369,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        on"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372371,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        Ada"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372374,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        for"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372378,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        a"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372382,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        reason"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372384,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        far"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372384,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        more"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372385,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        personal"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372385,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        than"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372386,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        winning"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372386,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        back"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372387,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        time"},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372387,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372388,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}


        data: {"id":"chatcmpl-978","object":"chat.completion.chunk","created":1798372388,"model":"smollm3","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":710,"completion_tokens":94,"total_tokens":804}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
      date:
      - Sun, 27 Dec 2026 11:50:52 GMT
      transfer-encoding:
      - chunked
    status:
      code: 200
      message: OK
version: 1
