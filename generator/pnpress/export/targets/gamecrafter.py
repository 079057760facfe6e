"""`--to gamecrafter`: images to upload to The Game Crafter."""

from pnpress.export.card_images import plan_shop_images
from pnpress.export.plan import ExportPlan
from pnpress.export.shops import GAME_CRAFTER
from pnpress.export.target import ExportJob, Target


def plan(job: ExportJob) -> ExportPlan:
    images = plan_shop_images(job.decks, GAME_CRAFTER, paired=True)
    images.summary.append(
        "Upload the files that end in [face] and [back] as cards. Make DECK-back.png the back of its deck."
    )
    return images


TARGET = Target("gamecrafter", "images with bleed for The Game Crafter", plan, shop=GAME_CRAFTER)
