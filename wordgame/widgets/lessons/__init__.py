"""Predictions, exercises, experiments and the teacher's desk."""
