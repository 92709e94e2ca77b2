"""The trigger engine: one rule model, matcher and evaluator behind four script languages."""
