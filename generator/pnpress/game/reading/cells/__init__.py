"""Works out what cells hold besides plain words: styles, other tools' markup, and pictures."""
