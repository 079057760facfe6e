# Published card workbooks that were put aside. They have been read since they were measured, so a fair new figure needs new files.
# The values are model-labelled: read from each file and its designer's own script, without running pnpress.

- repository: "Yifeeeeei/Wizard-s-Deck"
  commit: "e4057ae8251633a622fe3b450f52513809caea42"
  path: "mass_producer/sheets/new_全卡表-技能.xlsx"
  language: "zh"
  made_for: "script"
  total: 78
  names: ["移形换影", "冰雹术", "暗影冲击"]
  printed: ["移动场上的1个生物", "秘技法术"]
  not_printed: []
