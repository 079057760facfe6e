"""`--to mpc`: images to upload to MakePlayingCards."""

from pnpress.export.card_images import plan_shop_images
from pnpress.export.plan import ExportPlan
from pnpress.export.shops import MAKE_PLAYING_CARDS
from pnpress.export.target import ExportJob, Target


def plan(job: ExportJob) -> ExportPlan:
    return plan_shop_images(job.decks, MAKE_PLAYING_CARDS, paired=False)


TARGET = Target("mpc", "images with bleed for MakePlayingCards", plan, shop=MAKE_PLAYING_CARDS)
