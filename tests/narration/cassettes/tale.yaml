interactions:
- request:
    body: '{"model":"smollm2","stream":true,"messages":[{"role":"system","content":"You
      are the storyteller of a family tabletop game. The players know its setting,
      so never retell it: A spell has turned everyone at a candlelit table into a
      small child. Their stolen years of age glow in a magical bank, and they roll
      dice to take them back and grow older.\n\nYou are given what has just happened.
      Retell only that, in the warm, wry voice of a storybook.\n- Use one short sentence
      for each thing that happened, in the present tense, and say whom it happened
      to by name.\n- Add feeling and a touch of scenery. A character may speak one
      short line.\n- Keep every outcome exactly as given. Use few numbers, and only
      those given.\n- Invent no rule, power, item or character, and say nothing of
      what happens next.\n- Reply with the tale alone, in plain prose fit for all
      ages."},{"role":"user","content":"What has just happened:\n- Tom tried to catch
      the moth and failed. Mood: cross.\n- Una caught the moth. Mood: proud."},{"role":"assistant","content":"Tom
      fails to catch the moth and stamps until the lantern swings. Una catches it
      gently, glowing with pride."},{"role":"user","content":"Mira is sweetly sarcastic,
      keeps a list of grudges.\nBram is calm, dry and unhurried, fond of proverbs
      and tea.\nWhat has just happened:\n- Ada only just succeeded, took three years
      of age from the bank, and is now nine years old. Mood: relieved.\n- Mira failed
      by the smallest margin, got nothing, and is still six years old. Mood: agonised.\n-
      Bram succeeded, took two years of age from the bank, and is now eight years
      old. Mood: delighted."}],"max_tokens":240,"stream_options":{"include_usage":true},"temperature":0.6}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
  response:
    body:
      string: 'data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191439,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Ad"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191439,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"a"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191439,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"''s"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191439,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        determination"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191439,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        paid"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191439,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        off"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191440,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        as"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191440,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        a"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191440,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        tiny"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191440,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        glow"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191440,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        slipped"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191440,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        into"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191440,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        her"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191441,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        list"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191441,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":";"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191441,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        she"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191441,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        was"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191441,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        now"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191441,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        nine"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191442,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"!"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191442,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        Mira"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191442,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"''s"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191442,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        failure"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191442,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        left"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191443,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        her"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191443,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        feeling"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191443,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        like"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191443,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        the"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191443,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        last"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191443,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        leaf"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191444,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        on"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191444,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        an"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191444,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        autumn"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191444,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        tree"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191444,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191445,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        still"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191445,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        clinging"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191445,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        to"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191445,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        six"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191445,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        year"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191446,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        olds"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191446,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"''"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191446,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        clothes"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191446,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191446,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        Bram"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191447,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        che"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191447,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"ered"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191447,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        with"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191447,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        tea"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191447,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"-"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191447,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"s"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191448,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"cent"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191448,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"ed"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191448,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        breath"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191448,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        and"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191448,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        a"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191448,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        warm"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191449,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"
        smile"},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191449,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191449,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}


        data: {"id":"chatcmpl-265","object":"chat.completion.chunk","created":1798191449,"model":"smollm2","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":385,"completion_tokens":60,"total_tokens":445}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
      date:
      - Fri, 25 Dec 2026 09:37:19 GMT
      transfer-encoding:
      - chunked
    status:
      code: 200
      message: OK
version: 1
