# Writes <program>.html beside a program built for the web. Elsewhere it does nothing.
function(simple2d_add_web_page target)
  if(EMSCRIPTEN)
    file(GENERATE OUTPUT $<TARGET_FILE_DIR:${target}>/$<TARGET_FILE_BASE_NAME:${target}>.html CONTENT
"<!doctype html>
<meta charset=\"utf-8\">
<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">
<title>$<TARGET_FILE_BASE_NAME:${target}></title>
<link rel=\"icon\" href=\"data:,\">
<body style=\"margin: 0; background: #000\">
<script src=\"$<TARGET_FILE_NAME:${target}>\"></script>
")
  endif()
endfunction()
